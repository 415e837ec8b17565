package c

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
)

// Locals evaluates named expressions into one value, for use as local.NAME.
func Locals(exprs map[string]hcl.Expression) (cty.Value, error) {
	if len(exprs) == 0 {
		return cty.MapValEmpty(cty.DynamicPseudoType), nil
	}
	values := make(map[string]cty.Value, len(exprs))
	for name, e := range exprs {
		v, diags := e.Value(nil)
		if diags.HasErrors() {
			return cty.NilVal, diags
		}
		values[name] = v
	}
	return cty.MapVal(values), nil // want "ctytype/mixed default"
}
