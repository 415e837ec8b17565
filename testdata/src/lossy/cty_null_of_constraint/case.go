package c

import (
	"fmt"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

// Inputs gives each instance its value for a variable: the one supplied, or null.
func Inputs(typeExpr hcl.Expression, instances []string, supplied map[string]cty.Value) (map[string]cty.Value, error) {
	ty, diags := typeexpr.TypeConstraint(typeExpr)
	if diags.HasErrors() {
		return nil, diags
	}
	values := map[string]cty.Value{}
	for _, name := range instances {
		given, ok := supplied[name]
		if !ok {
			values[name] = cty.NullVal(ty) // want "ctytype/constraint default"
			continue
		}
		v, err := convert.Convert(given, ty)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		values[name] = v
	}
	return values, nil
}
