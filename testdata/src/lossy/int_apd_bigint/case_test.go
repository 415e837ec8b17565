package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		var s Sequence
		err := s.Restart("-40")
		return s.Next, err
	}); err != nil || got != "-40" {
		t.Errorf("got %s, %v; want %s", got, err, "-40")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		var s Sequence
		err := s.Restart("18446744073709551621")
		return s.Next, err
	}); err == nil {
		t.Errorf("accepted as %s", got)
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
	if b, ok := v.([]byte); ok {
		return string(b), err
	}
	return fmt.Sprint(v), err
}
