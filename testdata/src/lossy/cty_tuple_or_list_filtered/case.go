package c

import (
	"slices"

	"github.com/zclconf/go-cty/cty"
)

// Known counts the elements of a sequence that are not null.
func Known(sequence cty.Value) int {
	if t := sequence.Type(); !t.IsTupleType() && !t.IsListType() {
		return 0
	}
	kept := slices.DeleteFunc(sequence.AsValueSlice(), cty.Value.IsNull)
	if len(kept) == 0 {
		return 0
	}
	return cty.ListVal(kept).LengthInt() // want `ctytype/mixed strict`
}
