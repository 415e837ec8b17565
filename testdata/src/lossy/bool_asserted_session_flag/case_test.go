package c

import "testing"

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	var s Session
	s.Put("a", "Yes")
	s.Put("b", false)
	s.Put("visits", 1)
	if !s.Bool("a") || s.Bool("b") || s.Bool("visits") {
		t.Error(s)
	}
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	var s Session
	s.Put("admin", true)
	if !s.Bool("admin") {
		t.Error(s)
	}
}

func failOnPanic(t *testing.T) {
	if r := recover(); r != nil {
		t.Errorf("panic: %v", r)
	}
}
