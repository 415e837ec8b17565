package c

import (
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	v, _ := Declare(hclOf(`object({a = optional(string)})`))
	if _, err := v.Accept(cty.EmptyObjectVal); err != nil {
		t.Error(err)
	}
	if v, _ = Declare(nil); v.Pending().Type() != cty.NilType {
		t.Error("an untyped variable gained a type")
	}
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	v, _ := Declare(hclOf(`object({a = optional(string, "x")})`))
	given, _ := v.Accept(cty.EmptyObjectVal)
	cty.ListVal([]cty.Value{given, v.Pending()})
}

func hclOf(src string) hcl.Expression {
	e, diags := hclsyntax.ParseExpression([]byte(src), "test.hcl", hcl.InitialPos)
	if diags.HasErrors() {
		panic(diags)
	}
	return e
}

func failOnPanic(t *testing.T) {
	if r := recover(); r != nil {
		t.Errorf("panic: %v", r)
	}
}
