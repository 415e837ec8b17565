package c

import (
	"io"
	"reflect"
	"strings"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	var out strings.Builder
	r := NewRelay(&out, strings.NewReader(`{"a":1}{"a":2}`))
	if r.Step() != nil || r.Step() != nil || r.Step() != io.EOF {
		t.Error("want two records, then io.EOF")
	}
	wantIs(t, "{\"relayed\":{\"a\":1}}\n{\"relayed\":{\"a\":2}}\n")(out.String(), nil)
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	var out strings.Builder
	err := NewRelay(&out, strings.NewReader(`{"ns":1700000000123456789}`)).Step()
	wantIs(t, "{\"relayed\":{\"ns\":1700000000123456789}}\n")(out.String(), err)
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
