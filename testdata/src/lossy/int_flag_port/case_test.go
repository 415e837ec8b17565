package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got := fmt.Sprint(Port("-port=443")); got != "443 <nil>" {
		t.Errorf("got %s, want 443 <nil>", got)
	}
}

func TestLossless(t *testing.T) {
	if got := fmt.Sprint(func() bool { _, err := Port("-port=70000"); return err != nil }()); got != "true" {
		t.Errorf("got %s, want true", got)
	}
}
