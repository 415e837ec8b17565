package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got := fmt.Sprint(Offset([]byte{3})); got != "-2 <nil>" {
		t.Errorf("got %s, want -2 <nil>", got)
	}
}

func TestLossless(t *testing.T) {
	if got := fmt.Sprint(func() bool { _, err := Offset([]byte{0xff, 0xff, 0x7f}); return err != nil }()); got != "true" {
		t.Errorf("got %s, want true", got)
	}
}
