package c

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
)

// Outputs gives a map where the types agree, and an object otherwise.
func Outputs(attrs hcl.Attributes) (cty.Value, hcl.Diagnostics) {
	values := map[string]cty.Value{}
	var all hcl.Diagnostics
	for name, attr := range attrs {
		v, diags := attr.Expr.Value(nil)
		all, values[name] = all.Extend(diags), v
	}
	switch {
	case len(values) == 0, !cty.CanMapVal(values):
		return cty.ObjectVal(values), all
	default:
		return cty.MapVal(values), all
	}
}
