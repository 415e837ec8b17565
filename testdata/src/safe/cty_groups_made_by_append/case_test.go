package c

import (
	"testing"

	"github.com/zclconf/go-cty/cty"
)

func TestWhole(t *testing.T) {
	wantVal(t, cty.EmptyObjectVal)(ByZone(nil), nil)
	if ByZone(map[string]string{"a": "z", "b": "z"}).GetAttr("z").LengthInt() != 2 {
		t.Error("want two hosts")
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
