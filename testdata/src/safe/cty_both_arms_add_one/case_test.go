package c

import (
	"testing"

	"github.com/zclconf/go-cty/cty"
)

func TestWhole(t *testing.T) {
	wantVal(t, cty.ListVal([]cty.Value{cty.NullVal(cty.Number), cty.NumberIntVal(80)}))(Ports([]int{0, 80}))
	wantError(t)(Ports(nil))
}

func wantError(t *testing.T) func(any, error) {
	return func(got any, err error) {
		t.Helper()
		if err == nil {
			t.Errorf("accepted as %v", got)
		}
	}
}

func wantVal(t *testing.T, want cty.Value) func(cty.Value, error) {
	return func(got cty.Value, err error) {
		t.Helper()
		if err != nil || !got.RawEquals(want) {
			t.Errorf("got %#v, %v; want %#v", got, err, want)
		}
	}
}
