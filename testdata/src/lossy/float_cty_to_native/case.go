package c

import (
	"fmt"

	"github.com/zclconf/go-cty/cty"
)

// Native converts a known, non-null value to plain Go data for a template.
func Native(v cty.Value) (any, error) {
	switch ty := v.Type(); {
	case ty == cty.String:
		return v.AsString(), nil
	case ty == cty.Number:
		f, _ := v.AsBigFloat().Float64() // want "floatprec/narrowed"
		return f, nil
	case ty.IsTupleType() || ty.IsListType():
		var items []any
		for _, elem := range v.AsValueSlice() {
			item, err := Native(elem)
			if err != nil {
				return nil, err
			}
			items = append(items, item)
		}
		return items, nil
	default:
		return nil, fmt.Errorf("unsupported type %s", ty.FriendlyName())
	}
}
