package c

import (
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, `{"by":"ann","n":1}`)(Sign([]byte(`{"n":1}`), "ann"))
	wantError(t)(Sign([]byte(`{}}`), "ann"))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, `{"by":"ann","n":9007199254740993}`)(Sign([]byte(`{"n":9007199254740993}`), "ann"))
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
