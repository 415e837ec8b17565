package c

import "testing"

func TestWhole(t *testing.T) {
	if Argv("ls", []string{""}).LengthInt() != 1 || Tags("ann", nil).LengthInt() != 1 {
		t.Error("want one element")
	}
}
