package c

import (
	"errors"
	"math"

	"github.com/zclconf/go-cty/cty"
)

// Floor implements floor() for a configuration language.
func Floor(args []cty.Value) (cty.Value, error) {
	if len(args) != 1 {
		return cty.NilVal, errors.New("floor takes one argument")
	}
	f, _ := args[0].AsBigFloat().Float64() // want "floatprec/narrowed"
	return cty.NumberFloatVal(math.Floor(f)), nil
}
