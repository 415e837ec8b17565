package c

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

// Env evaluates attributes into a map of text.
func Env(exprs map[string]hcl.Expression) (cty.Value, error) {
	env := map[string]cty.Value{}
	for name, e := range exprs {
		v, diags := e.Value(nil)
		if diags.HasErrors() {
			return cty.NilVal, diags
		}
		v, err := convert.Convert(v, cty.String)
		if err != nil {
			return cty.NilVal, err
		}
		env[name] = v
	}
	if len(env) < 1 {
		return cty.MapValEmpty(cty.String), nil
	}
	return cty.MapVal(env), nil
}
