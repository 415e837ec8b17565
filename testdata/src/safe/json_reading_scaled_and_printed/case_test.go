package c

import (
	"reflect"
	"testing"
)

func TestWhole(t *testing.T) {
	wantIs(t, "70.7 F")(Fahrenheit([]byte(`{"celsius":21.5}`)))
}

func wantIs(t *testing.T, want any) func(any, error) {
	return func(got any, err error) {
		t.Helper()
		if b, ok := got.([]byte); ok {
			got = string(b)
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %#v, %v; want %#v", got, err, want)
		}
	}
}
