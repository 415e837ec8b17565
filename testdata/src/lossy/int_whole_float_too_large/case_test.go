package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got := fmt.Sprint(Simplest(3e6)); got != "3000000" {
		t.Errorf("got %s, want 3000000", got)
	}
	if got := fmt.Sprint(Simplest(0.5)); got != "0.5" {
		t.Errorf("got %s, want 0.5", got)
	}
}

func TestLossless(t *testing.T) {
	if got := fmt.Sprint(Simplest(1e23)); got != "1e+23" {
		t.Errorf("got %s, want 1e+23", got)
	}
}
