package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got := fmt.Sprint(Rate("1.5")); got != "1.5 <nil>" {
		t.Errorf("got %s, want 1.5 <nil>", got)
	}
	if got := fmt.Sprint(Field(19.99)); got != "19.99" {
		t.Errorf("got %s, want 19.99", got)
	}
}

func TestLossless(t *testing.T) {
	if got := fmt.Sprint(Rate("19.99")); got != "19.99 <nil>" {
		t.Errorf("got %s, want 19.99 <nil>", got)
	}
	if got := fmt.Sprint(Field(16777217)); got != "16777217" {
		t.Errorf("got %s, want 16777217", got)
	}
}
