package c

import (
	"fmt"
	"testing"
)

func TestSafe(t *testing.T) {
	if got := fmt.Sprint(Simplest(3e6)); got != "3000000" {
		t.Errorf("got %s, want 3000000", got)
	}
	if got := fmt.Sprint(Simplest(1e23)); got != "1e+23" {
		t.Errorf("got %s, want 1e+23", got)
	}
}
