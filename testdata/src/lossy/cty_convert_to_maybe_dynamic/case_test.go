package c

import (
	"slices"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantVal(t, cty.ListVal([]cty.Value{cty.StringVal("a"), cty.StringVal("true")}))(List([]hcl.Expression{hclOf(`"a"`), hclOf(`true`)}, cty.String))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	expectElems(t, cty.StringVal("a"), cty.True)(List([]hcl.Expression{hclOf(`"a"`), hclOf(`true`)}, cty.DynamicPseudoType))
}

func wantVal(t *testing.T, want cty.Value) func(cty.Value, error) {
	return func(got cty.Value, err error) {
		t.Helper()
		if err != nil || !got.RawEquals(want) {
			t.Errorf("got %#v, %v; want %#v", got, err, want)
		}
	}
}

// expectElems accepts any collection of these values, or an error.
func expectElems(t *testing.T, want ...cty.Value) func(cty.Value, error) {
	return func(got cty.Value, err error) {
		t.Helper()
		if err == nil && !slices.EqualFunc(got.AsValueSlice(), want, cty.Value.RawEquals) {
			t.Errorf("got %#v", got)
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
