package c

import (
	"errors"
	"strconv"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/gocty"
)

// Literal writes a primitive value as it goes into a tfvars file.
func Literal(v cty.Value) (string, error) {
	switch v.Type() {
	case cty.String:
		return strconv.Quote(v.AsString()), nil
	case cty.Number:
		var n float64
		if err := gocty.FromCtyValue(v, &n); err != nil {
			return "", err
		}
		return strconv.FormatFloat(n, 'f', -1, 64), nil // want `floatprec/narrowed strict`
	}
	return "", errors.New("not a primitive")
}
