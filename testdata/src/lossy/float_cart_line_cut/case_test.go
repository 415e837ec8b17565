package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		var c Cart
		c.Add(Item{"a", 2.5, 2}, Item{"b", 10, 1})
		return c.TotalCents, nil
	}); err != nil || got != "1500" {
		t.Errorf("got %s, %v; want %s", got, err, "1500")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		var c Cart
		c.Add(Item{"a", 19.99, 1})
		return c.TotalCents, nil
	}); err == nil && got != "1999" {
		t.Errorf("got %s; want %s or a refusal", got, "1999")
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
