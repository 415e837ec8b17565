package c

import (
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, false)(Arg("false"), nil)
	wantIs(t, true)(Arg("true"), nil)
	wantIs(t, "12")(Arg("12"), nil)
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	for _, word := range []string{"0", "1", "t", "F"} {
		wantIs(t, word)(Arg(word), nil)
	}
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

func failOnPanic(t *testing.T) {
	if r := recover(); r != nil {
		t.Errorf("panic: %v", r)
	}
}
