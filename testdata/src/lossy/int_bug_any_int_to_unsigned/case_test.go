package anyinttounsigned

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Unsigned(int64(7))
	}); err != nil || got != "7" {
		t.Errorf("got %s, %v; want %s", got, err, "7")
	}
	if got, err := attempt(func() (any, error) {
		return Unsigned("18446744073709551615")
	}); err != nil || got != "18446744073709551615" {
		t.Errorf("got %s, %v; want %s", got, err, "18446744073709551615")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Unsigned(int64(-1))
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
