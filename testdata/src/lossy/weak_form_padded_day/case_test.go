package c

import (
	"net/url"
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, Booking{7, "01234", []int{2}})(Bind(url.Values{"room": {"007"}, "postcode": {"01234"}, "guests": {"2"}}))
	wantIs(t, Booking{})(Bind(url.Values{"room": {""}}))
	wantIs(t, Booking{Room: 31})(Bind(url.Values{"room": {"0x1F"}}))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	expectWhole(t, Booking{Room: 12})(Bind(url.Values{"room": {"012"}}))
	expectWhole(t, Booking{Guests: []int{10}})(Bind(url.Values{"guests": {"010"}}))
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
