package c

import (
	"fmt"
	"testing"
)

func TestSafe(t *testing.T) {
	if got := fmt.Sprint(Gain("19.99")); got != "19.99 <nil>" {
		t.Errorf("got %s, want 19.99 <nil>", got)
	}
	if got := fmt.Sprint(Field(19.99)); got != "19.99" {
		t.Errorf("got %s, want 19.99", got)
	}
}
