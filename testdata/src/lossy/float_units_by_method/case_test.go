package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) { return Lamports(1500000000).Text(), nil }); err != nil || got != "1.500000000" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) { return Lamports(100000000000000001).Text(), nil }); err == nil && got != "100000000.000000001" {
		t.Errorf("got %s; want the right value or a refusal", got)
	}
}

// attempt gives f's result as text, and turns a panic into an error.
func attempt(f func() (any, error)) (text string, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v", r)
		}
	}()
	v, err := f()
	return fmt.Sprint(v), err
}
