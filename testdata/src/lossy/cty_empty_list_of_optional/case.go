package c

import (
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

var ruleType = cty.ObjectWithOptionalAttrs(map[string]cty.Type{
	"id":   cty.String,
	"days": cty.Number,
}, []string{"days"})

// Rules gives a bucket's rules as a list. A bucket without any has an empty list.
func Rules(given cty.Value) (cty.Value, error) {
	if given.IsNull() {
		return cty.ListValEmpty(ruleType), nil // want "ctytype/constraint default"
	}
	return convert.Convert(given, cty.List(ruleType))
}
