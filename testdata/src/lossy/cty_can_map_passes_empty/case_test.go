package c

import (
	"testing"

	"github.com/zclconf/go-cty/cty"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantVal(t, cty.MapVal(map[string]cty.Value{"a": cty.NumberIntVal(2)}))(Quotas(map[string]int64{"a": 2}))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantVal(t, cty.MapValEmpty(cty.Number))(Quotas(nil))
}

func wantVal(t *testing.T, want cty.Value) func(cty.Value, error) {
	return func(got cty.Value, err error) {
		t.Helper()
		if err != nil || !got.RawEquals(want) {
			t.Errorf("got %#v, %v; want %#v", got, err, want)
		}
	}
}

func failOnPanic(t *testing.T) {
	if r := recover(); r != nil {
		t.Errorf("panic: %v", r)
	}
}
