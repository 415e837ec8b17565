package c

import (
	"fmt"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

// Fill builds an object of the wanted type, with null for each optional attribute left out.
func Fill(given map[string]cty.Value, want cty.Type) (cty.Value, error) {
	attrs := map[string]cty.Value{}
	for name, attrType := range want.AttributeTypes() {
		v, ok := given[name]
		switch {
		case ok:
			converted, err := convert.Convert(v, attrType)
			if err != nil {
				return cty.NilVal, fmt.Errorf("%s: %w", name, err)
			}
			attrs[name] = converted
		case want.AttributeOptional(name):
			attrs[name] = cty.NullVal(attrType) // want "ctytype/constraint default"
		default:
			return cty.NilVal, fmt.Errorf("%s is required", name)
		}
	}
	return cty.ObjectVal(attrs), nil
}
