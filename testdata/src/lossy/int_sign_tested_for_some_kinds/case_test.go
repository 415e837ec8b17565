package c

import (
	"fmt"
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got := fmt.Sprint(Set(field(), int64(7))); got != "<nil>" {
		t.Errorf("got %s, want <nil>", got)
	}
}

func TestLossless(t *testing.T) {
	if got := fmt.Sprint(Set(field(), int64(-1)) != nil); got != "true" {
		t.Errorf("got %s, want true", got)
	}
}

func field() reflect.Value { return reflect.ValueOf(new(uint64)).Elem() }
