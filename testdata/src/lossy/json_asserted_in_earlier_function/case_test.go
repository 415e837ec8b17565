package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) { return Size([]any{1.5, 1.0}) }); err != nil || got != "2" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) { return Size([]any{float64(9007199254740993), 1.0}) }); err == nil && got != "9007199254740993" {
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
