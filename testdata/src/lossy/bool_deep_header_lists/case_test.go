package c

import (
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, []HeaderValue{"60"})(header(60))
	wantIs(t, []HeaderValue{"a", "1"})(header([]any{"a", "1"}))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	expectWhole(t, []HeaderValue{"true"})(header(true))
	expectWhole(t, []HeaderValue{"a", "false"})(header([]any{"a", false}))
}

func header(v any) ([]HeaderValue, error) {
	var p Proxy
	if err := p.Configure(map[string]any{"enabled": "true", "routes": []any{map[string]any{"headers": map[string]any{"X": v}}}}); err != nil {
		return nil, err
	}
	return p.Routes[0].Headers["X"], nil
}

// expectWhole accepts the value, or an error.
func expectWhole(t *testing.T, want any) func(any, error) {
	return func(got any, err error) {
		t.Helper()
		if err == nil {
			wantIs(t, want)(got, nil)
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
