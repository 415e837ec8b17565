package c

import (
	"math"
	"reflect"
	"testing"
)

func TestWhole(t *testing.T) {
	const top = math.MaxUint32
	wantIs(t, Totals{top, top, "4294967295"})(FromCounters(map[string]uint32{"sent": top, "lost": top, "resent": top}))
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
