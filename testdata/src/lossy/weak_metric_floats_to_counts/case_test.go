package c

import (
	"math"
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, Usage{1e18, 3})(FromGauges(map[string]float64{"bytes": 1e18, "calls": 3}))
	wantIs(t, Usage{Bytes: math.MinInt64})(FromGauges(map[string]float64{"bytes": -1 << 63}))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	for _, f := range []float64{1 << 63, 1e30, math.NaN(), math.Inf(1), 0.5} {
		wantError(t)(FromGauges(map[string]float64{"bytes": f}))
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
