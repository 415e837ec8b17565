package c

import "testing"

func TestOrdinary(t *testing.T) {
	if Changed(`{"a":1.0,"b":1e3}`, `{"b":1000,"a":1}`) {
		t.Error("the spelling counts")
	}
}

func TestLossless(t *testing.T) {
	if !Changed(`[9007199254740992]`, `[9007199254740993]`) {
		t.Error("two numbers are one")
	}
}
