package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return New(500, "JPY")
	}); err != nil || got != "{500 JPY}" {
		t.Errorf("got %s, %v; want %s", got, err, "{500 JPY}")
	}
	if got, err := attempt(func() (any, error) {
		return New(1.125, "KWD")
	}); err != nil || got != "{1125 KWD}" {
		t.Errorf("got %s, %v; want %s", got, err, "{1125 KWD}")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return New(1.15, "EUR")
	}); err == nil && got != "{115 EUR}" {
		t.Errorf("got %s; want %s or a refusal", got, "{115 EUR}")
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
