package c

import (
	"reflect"
	"testing"
	"time"
)

func TestWhole(t *testing.T) {
	wantIs(t, Pool{10, time.Second})(ParsePool(map[string]any{"size": "010", "idle": "1s"}))
	wantError(t)(ParsePool(map[string]any{"size": 40000}))
	wantError(t)(ParsePool(map[string]any{"size": 1.5}))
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
