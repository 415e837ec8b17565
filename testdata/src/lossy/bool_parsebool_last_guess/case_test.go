package c

import (
	"net/url"
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, map[string]any{"a": int64(1), "b": true, "c": "M"})(Filters(url.Values{"a": {"1"}, "b": {"true"}, "c": {"M"}}), nil)
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, map[string]any{"grade": "F", "name": "True"})(Filters(url.Values{"grade": {"F"}, "name": {"True"}}), nil)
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
