package c

import (
	"net/http"
	"reflect"
	"testing"
)

func check(t *testing.T, header string, want ...Attribute) {
	t.Helper()
	if got := FromBaggage(http.Header{"Baggage": {header}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func TestOrdinary(t *testing.T) {
	check(t, "n=1, beta=true, zone=eu", Attribute{"n", 1}, Attribute{"beta", true}, Attribute{"zone", "eu"})
}

func TestLossless(t *testing.T) {
	check(t, "cabin=F,terminal=T", Attribute{"cabin", "F"}, Attribute{"terminal", "T"})
}
