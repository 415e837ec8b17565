package c

import (
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantVal(t, cty.NullVal(cty.Object(map[string]cty.Type{"a": cty.Bool})))(Absent(hclOf(`object({a = optional(bool)})`)))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	inner := cty.Object(map[string]cty.Type{"a": cty.Bool})
	wantVal(t, cty.NullVal(cty.Object(map[string]cty.Type{"tls": inner})))(Absent(hclOf(`object({tls = object({a = optional(bool)})})`)))
}

func wantVal(t *testing.T, want cty.Value) func(cty.Value, error) {
	return func(got cty.Value, err error) {
		t.Helper()
		if err != nil || !got.RawEquals(want) {
			t.Errorf("got %#v, %v; want %#v", got, err, want)
		}
	}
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
