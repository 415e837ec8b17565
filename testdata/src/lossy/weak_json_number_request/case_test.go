package c

import (
	"reflect"
	"strings"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, Request{"1.10", 90})(Read(strings.NewReader(`{"serial":1.10,"days":90}`)))
	wantIs(t, Request{"12345678901234567890123", 7})(Read(strings.NewReader(`{"serial":12345678901234567890123,"days":"7"}`)))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantError(t)(Read(strings.NewReader(`{"days":36500}`)))
	expectWhole(t, Request{Days: 30})(Read(strings.NewReader(`{"days":"030"}`)))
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
