package c

import (
	"testing"

	"github.com/zclconf/go-cty/cty"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantVal(t, cty.SetVal([]cty.Value{cty.NumberIntVal(80)}))(Group{[]uint16{80, 80}}.Value().GetAttr("ports"), nil)
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	// An empty group must fit in a list beside a full one.
	cty.ListVal([]cty.Value{Group{}.Value(), Group{[]uint16{80}}.Value()})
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
