package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got := fmt.Sprint(Coins(150000000)[:4]); got != "1.50" {
		t.Errorf("got %s, want 1.50", got)
	}
}

func TestLossless(t *testing.T) {
	if got := fmt.Sprint(Coins(123456789)); got != "1.23456789" {
		t.Errorf("got %s, want 1.23456789", got)
	}
}
