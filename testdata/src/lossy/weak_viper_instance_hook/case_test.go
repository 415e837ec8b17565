package c

import (
	"math"
	"net/netip"
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, Tunnel{netip.MustParseAddr("192.0.2.1"), math.MaxUint32})(Load("peer: 192.0.2.1\nvni: 4294967295"))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantError(t)(Load("vni: 4294967297"))
	wantError(t)(Load("vni: -1"))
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
