package c

import (
	"fmt"
	"testing"
)

func TestSafe(t *testing.T) {
	if got := fmt.Sprint(Cell("9007199254740993")); got != "9007199254740993" {
		t.Errorf("got %s, want 9007199254740993", got)
	}
}
