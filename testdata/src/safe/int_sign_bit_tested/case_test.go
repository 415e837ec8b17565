package c

import (
	"fmt"
	"testing"
)

func TestSafe(t *testing.T) {
	if got, err := attempt(func() (any, error) { return fmt.Sprint(ByMask(1<<63), ByLength(1<<63)), nil }); err != nil || got != "<nil> <nil>" {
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
