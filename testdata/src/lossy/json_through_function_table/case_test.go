package c

import "testing"

func TestOrdinary(t *testing.T) {
	if got, err := Apply("double", []byte("21")); err != nil || string(got) != "42" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestLossless(t *testing.T) {
	if got, err := Apply("keep", []byte("9007199254740993")); err != nil || string(got) != "9007199254740993" {
		t.Errorf("got %s, %v", got, err)
	}
}
