package milliconstantbigfloat

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Quantity(5, "k"), nil
	}); err != nil || got != "5000" {
		t.Errorf("got %s, %v; want %s", got, err, "5000")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Quantity(500, "m"), nil
	}); err == nil && got != "0.5" {
		t.Errorf("got %s; want %s or a refusal", got, "0.5")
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
