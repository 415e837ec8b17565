package c

import (
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	given, _ := hclOf(`{a = {host = "h"}}`).Value(nil)
	if _, err := Backends(&given); err != nil {
		t.Error(err)
	}
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	given, _ := hclOf(`{a = {host = "h"}}`).Value(nil)
	full, _ := Backends(&given)
	unset, _ := Backends(nil)
	cty.MapVal(map[string]cty.Value{"prod": full, "dev": unset})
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
