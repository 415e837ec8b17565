package c

import (
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, map[string]any{"tier": "1"})(Values(map[string]string{"x/tier": "1", "other": "a"}, "x/"), nil)
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, map[string]any{"a": "true", "b": "false"})(Values(map[string]string{"x/a": "true", "x/b": "false"}, "x/"), nil)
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
