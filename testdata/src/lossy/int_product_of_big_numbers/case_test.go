package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) { return Fees(21000, 1e9), nil }); err != nil || got != "[21000000000000]" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) { return Fees(2e7, 1e12), nil }); err == nil && got != "[20000000000000000000]" {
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
