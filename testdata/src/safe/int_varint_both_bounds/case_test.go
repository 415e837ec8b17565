package c

import (
	"fmt"
	"testing"
)

func TestSafe(t *testing.T) {
	if got := fmt.Sprint(Offset([]byte{0xff, 0xff, 0x7f})); got != "0 out of range" {
		t.Errorf("got %s, want 0 out of range", got)
	}
}
