package c

import "testing"

func TestWhole(t *testing.T) {
	s := "a"
	if Column([]*string{nil, &s}).LengthInt() != 2 || Column(nil).LengthInt() != 0 {
		t.Error("wrong length")
	}
}
