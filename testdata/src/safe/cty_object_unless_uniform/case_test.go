package c

import (
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

func TestWhole(t *testing.T) {
	mixed, _ := Outputs(hcl.Attributes{"a": {Expr: hclOf("1")}, "b": {Expr: hclOf("true")}})
	none, _ := Outputs(nil)
	if mixed.LengthInt() != 2 || none.LengthInt() != 0 {
		t.Error(mixed, none)
	}
}

func hclOf(src string) hcl.Expression {
	e, diags := hclsyntax.ParseExpression([]byte(src), "test.hcl", hcl.InitialPos)
	if diags.HasErrors() {
		panic(diags)
	}
	return e
}
