package c

import (
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

func TestWhole(t *testing.T) {
	wantVal(t, cty.MapVal(map[string]cty.Value{"a": cty.StringVal("1"), "b": cty.StringVal("true")}))(Env(map[string]hcl.Expression{"a": hclOf("1"), "b": hclOf("true")}))
	wantVal(t, cty.MapValEmpty(cty.String))(Env(nil))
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
