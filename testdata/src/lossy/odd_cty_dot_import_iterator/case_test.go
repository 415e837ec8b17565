package c

import (
	"testing"

	"github.com/zclconf/go-cty/cty"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantVal(t, cty.ListVal([]cty.Value{cty.StringVal("a")}))(Words(" a "), nil)
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantVal(t, cty.ListValEmpty(cty.String))(Words(" "), nil)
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
