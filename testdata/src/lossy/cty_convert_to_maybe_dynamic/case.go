package c

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

// List evaluates expressions into a list of the declared element type, which may be "any".
func List(exprs []hcl.Expression, elem cty.Type) (cty.Value, error) {
	if len(exprs) == 0 {
		return cty.ListValEmpty(elem), nil
	}
	var elems []cty.Value
	for _, e := range exprs {
		v, diags := e.Value(nil)
		if diags.HasErrors() {
			return cty.NilVal, diags
		}
		v, err := convert.Convert(v, elem)
		if err != nil {
			return cty.NilVal, err
		}
		elems = append(elems, v)
	}
	return cty.ListVal(elems), nil // want "ctytype/mixed default"
}
