package c

import (
	"errors"

	"github.com/zclconf/go-cty/cty"
)

// Compact drops the nulls of a tuple that the user wrote.
func Compact(arg cty.Value) (cty.Value, error) {
	if !arg.Type().IsTupleType() {
		return cty.NilVal, errors.New("a tuple is required")
	}
	var kept []cty.Value
	for _, el := range arg.AsValueSlice() {
		if !el.IsNull() {
			kept = append(kept, el)
		}
	}
	if len(kept) == 0 {
		return cty.ListValEmpty(cty.String), nil
	}
	return cty.ListVal(kept), nil // want "ctytype/mixed strict"
}
