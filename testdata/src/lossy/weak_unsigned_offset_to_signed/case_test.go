package c

import (
	"math"
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, Row{math.MaxInt64, math.MaxUint64, -128})(ToRow(Sample{math.MaxInt64, math.MaxUint64, -128}))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantError(t)(ToRow(Sample{Offset: 1 << 63}))
	wantError(t)(ToRow(Sample{Level: 128}))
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
