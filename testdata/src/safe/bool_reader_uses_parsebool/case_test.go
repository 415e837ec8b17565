package c

import (
	"net/http"
	"reflect"
	"testing"
)

func TestWhole(t *testing.T) {
	h := http.Header{}
	SetOption(h, "Dry-Run", true)
	wantIs(t, true)(Option(h, "Dry-Run"))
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
