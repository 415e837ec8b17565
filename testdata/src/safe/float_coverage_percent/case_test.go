package c

import (
	"fmt"
	"testing"
)

func TestNoLoss(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Report{3, 4}.Badge(), nil
	}); err != nil || got != "75%" {
		t.Errorf("got %s, %v; want %s", got, err, "75%")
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
