package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got := fmt.Sprint(Argument("true")); got != "true" {
		t.Errorf("got %s, want true", got)
	}
	if got := fmt.Sprint(Argument("web")); got != "web" {
		t.Errorf("got %s, want web", got)
	}
}

func TestLossless(t *testing.T) {
	if got := fmt.Sprint(Argument("1")); got != "1" {
		t.Errorf("got %s, want 1", got)
	}
}
