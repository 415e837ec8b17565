package c

import (
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, Volume{Owner{1000}, 0o640})(ParseVolume(map[string]any{"uid": "1000", "mode": "0640"}))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantError(t)(ParseVolume(map[string]any{"uid": -2}))
	wantError(t)(ParseVolume(map[string]any{"uid": 1 << 32}))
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
