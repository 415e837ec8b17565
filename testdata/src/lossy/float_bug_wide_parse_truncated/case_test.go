package wideparsetruncated

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Unscaled("12.25", 2)
	}); err != nil || got != "1225" {
		t.Errorf("got %s, %v; want %s", got, err, "1225")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Unscaled("2112.33", 2)
	}); err == nil && got != "211233" {
		t.Errorf("got %s; want %s or a refusal", got, "211233")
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
