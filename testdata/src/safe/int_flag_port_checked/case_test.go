package c

import (
	"fmt"
	"testing"
)

func TestSafe(t *testing.T) {
	if got := fmt.Sprint(func() bool { _, err := Port("-port=70000"); return err != nil }()); got != "true" {
		t.Errorf("got %s, want true", got)
	}
}
