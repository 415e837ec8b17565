package c

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
)

// Keys evaluates a written list into a set.
func Keys(list hcl.Expression, ctx *hcl.EvalContext) (cty.Value, error) {
	items, diags := hcl.ExprList(list)
	if diags.HasErrors() {
		return cty.NilVal, diags
	}
	if len(items) == 0 {
		return cty.SetValEmpty(cty.String), nil
	}
	keys := make([]cty.Value, len(items))
	for i, item := range items {
		if keys[i], diags = item.Value(ctx); diags.HasErrors() {
			return cty.NilVal, diags
		}
	}
	return cty.SetVal(keys), nil // want "ctytype/mixed default"
}
