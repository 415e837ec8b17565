package c

import (
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, Trade{7, 0.25})(ParseTrade([]byte(`[7.0,0.25]`)))
	wantIs(t, Trade{1000, 3})(ParseTrade([]byte(`[1e3,3]`)))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, Trade{9007199254740993, 1})(ParseTrade([]byte(`[9007199254740993,1]`)))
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
