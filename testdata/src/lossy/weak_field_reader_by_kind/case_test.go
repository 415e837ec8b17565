package c

import (
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	f := Fields{"a": "t", "b": true, "c": 443.0}
	wantIs(t, true)(f.Get("a", "bool"))
	wantIs(t, 1)(f.Get("b", "int"))
	wantIs(t, []uint16{443})(f.Get("c", "ports"))
	wantIs(t, 0)(f.Get("missing", "int"))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	f := Fields{"a": 2.75, "b": 70000}
	wantError(t)(f.Get("a", "int"))
	wantError(t)(f.Get("b", "ports"))
}

func wantError(t *testing.T) func(any, error) {
	return func(got any, err error) {
		t.Helper()
		if err == nil {
			t.Errorf("accepted as %v", got)
		}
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
