package c

import (
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, "2592000")(Subject([]byte(`{"id":2592000}`)))
	wantIs(t, "ann")(Subject([]byte(`{"id":"ann"}`)))
	wantError(t)(Subject([]byte(`{}`)))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, "1234567890123456789")(Subject([]byte(`{"id":1234567890123456789}`)))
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
