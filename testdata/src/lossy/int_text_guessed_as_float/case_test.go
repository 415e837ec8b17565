package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got := fmt.Sprint(Cell("1.50")); got != "1.5" {
		t.Errorf("got %s, want 1.5", got)
	}
	if got := fmt.Sprint(Cell("web")); got != "web" {
		t.Errorf("got %s, want web", got)
	}
}

func TestLossless(t *testing.T) {
	if got := fmt.Sprint(Cell("9007199254740993")); got != "9007199254740993" {
		t.Errorf("got %s, want 9007199254740993", got)
	}
}
