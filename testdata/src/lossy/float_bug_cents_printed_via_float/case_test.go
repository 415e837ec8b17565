package centsprintedviafloat

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Amount{"USD", 1999}.String(), nil
	}); err != nil || got != "USD 19.99" {
		t.Errorf("got %s, %v; want %s", got, err, "USD 19.99")
	}
	if got, err := attempt(func() (any, error) {
		return Amount{"USD", -5}.String(), nil
	}); err != nil || got != "USD -0.05" {
		t.Errorf("got %s, %v; want %s", got, err, "USD -0.05")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Amount{"USD", 1000000000000000020}.String(), nil
	}); err == nil && got != "USD 10000000000000000.20" {
		t.Errorf("got %s; want %s or a refusal", got, "USD 10000000000000000.20")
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
