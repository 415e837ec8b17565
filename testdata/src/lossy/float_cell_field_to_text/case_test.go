package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		var c Cell
		c.Set("12.5")
		return c.Export(), nil
	}); err != nil || got != "12.5" {
		t.Errorf("got %s, %v; want %s", got, err, "12.5")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		var c Cell
		c.Set("8944500102198304826")
		return c.Export(), nil
	}); err == nil && got != "8944500102198304826" {
		t.Errorf("got %s; want %s or a refusal", got, "8944500102198304826")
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
