package c

import (
	"fmt"
	"testing"
)

func TestSafe(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return fmt.Sprint(ByFraction(19.99), ByDifference(19.99), ByGuardDigit(19.99), ByScalingBack(19.99), WholePart(19.99)), nil
	}); err != nil || got != "1999 1999 1999 -1 1900" {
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
