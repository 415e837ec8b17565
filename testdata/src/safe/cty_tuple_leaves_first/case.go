package c

import "github.com/zclconf/go-cty/cty"

// Same copies a sequence that is not empty.
func Same(sequence cty.Value) cty.Value {
	if sequence.Type().IsTupleType() {
		return cty.TupleVal(sequence.AsValueSlice())
	}
	if !sequence.Type().IsListType() || sequence.LengthInt() == 0 {
		return sequence
	}
	return cty.ListVal(sequence.AsValueSlice())
}
