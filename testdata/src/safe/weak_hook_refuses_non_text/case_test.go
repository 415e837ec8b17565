package c

import (
	"reflect"
	"testing"
)

func TestWhole(t *testing.T) {
	wantIs(t, []string{"sleep", "5"})(Command("[sleep, 5]"))
	wantError(t)(Command("true"))
	wantError(t)(Command("[use, 1.10]"))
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
