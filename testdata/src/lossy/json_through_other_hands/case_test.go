package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) { return Line(`{"id":7,"quota":1.5}`), nil }); err != nil || got != "7 1.5 1.5 1.5" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) { return Line(`{"id":2592000,"quota":1.5}`), nil }); err != nil || got != "2592000 1.5 1.5 1.5" {
		t.Errorf("got %s, %v", got, err)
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
