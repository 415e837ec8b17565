package c

import (
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, `{"a":2,"b":0.5}`)(Overlay([]byte(`{"a":1,"b":0.5}`), []byte(`{"a":2}`)))
	for _, bad := range []string{`{} x`, `{}}`, ``} {
		wantError(t)(Overlay([]byte(`{}`), []byte(bad)))
	}
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, `{"a":9007199254740993,"b":1234567890123456789}`)(Overlay([]byte(`{"a":9007199254740993}`), []byte(`{"b":1234567890123456789}`)))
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
