package c

import (
	"fmt"
	"testing"
)

func TestSafe(t *testing.T) {
	if got, err := attempt(func() (any, error) { return fmt.Sprint(Change(2, 1), Balance(1<<63)), nil }); err != nil || got != "-1 <nil>" {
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
