package c

import (
	"errors"
	"strconv"
	"strings"
)

type numberLit struct {
	pos   int
	value float64
}

type Query struct{ after *numberLit }

// Parse reads "AFTER n".
func Parse(src string) (*Query, error) {
	word, arg, _ := strings.Cut(src, " ")
	if word != "AFTER" {
		return nil, errors.New("expected AFTER")
	}
	v, err := strconv.ParseFloat(arg, 64)
	if err != nil {
		return nil, err
	}
	return &Query{after: &numberLit{pos: len(word) + 1, value: v}}, nil
}

func (q *Query) Cursor() int64 { return int64(q.after.value) } // want `intwidth/parsed-float strict`
