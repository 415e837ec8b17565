package c

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

func setVariable(variables map[string]cty.Value, name string, value cty.Value) cty.Value {
	variables[name] = value
	return cty.MapVal(variables) // want `ctytype/mixed strict`
}

func Count(expressions ...string) int {
	variables, all := map[string]cty.Value{}, cty.EmptyObjectVal
	for _, text := range expressions {
		expression, _ := hclsyntax.ParseExpression([]byte(text), "", hcl.InitialPos)
		value, _ := expression.Value(nil)
		all = setVariable(variables, text, value)
	}
	return all.LengthInt()
}
