package c

import (
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, `{"b":[{"d":"0","e":2}]}`)(Compact([]byte(`{"a":0,"b":[{"c":0.0,"d":"0","e":2,"f":""}]}`)))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, `[{"wei":1000000000000000000001}]`)(Compact([]byte(`[{"wei":1000000000000000000001,"fee":0}]`)))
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
