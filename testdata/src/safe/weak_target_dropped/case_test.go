package c

import "testing"

func TestWhole(t *testing.T) {
	if Validate("12") != nil || Validate("x") == nil {
		t.Error("wrong verdict")
	}
}
