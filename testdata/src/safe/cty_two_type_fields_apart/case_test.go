package c

import (
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

func TestWhole(t *testing.T) {
	v, _ := Declare(hclOf(`object({a = optional(string)})`))
	full, _ := v.Value(&cty.EmptyObjectVal)
	wantVal(t, cty.NullVal(full.Type()))(v.Value(nil))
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
