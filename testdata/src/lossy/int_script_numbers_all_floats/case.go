package c

import (
	"fmt"
	"strconv"
)

type Object interface{ String() string }

type (
	Text   struct{ Value string }
	Number struct{ Value float64 }
)

func (t Text) String() string   { return t.Value }
func (n Number) String() string { return fmt.Sprintf("%.1f", n.Value) }

// Literal reads one token of a script.
func Literal(token string) (Object, error) {
	if text, err := strconv.Unquote(token); err == nil {
		return Text{text}, nil
	}
	f, err := strconv.ParseFloat(token, 64) // want `intwidth/parsed-float strict`
	return Number{f}, err
}
