package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Numeric{42, 0}.Rat().RatString(), nil
	}); err != nil || got != "42" {
		t.Errorf("got %s, %v; want %s", got, err, "42")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Numeric{250, 2}.Rat().RatString(), nil
	}); err == nil && got != "5/2" {
		t.Errorf("got %s; want %s or a refusal", got, "5/2")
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
