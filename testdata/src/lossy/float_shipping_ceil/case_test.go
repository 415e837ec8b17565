package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Quote{"dhl", 4.25}.Form().Get("amount"), nil
	}); err != nil || got != "425" {
		t.Errorf("got %s, %v; want %s", got, err, "425")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Quote{"dhl", 8.05}.Form().Get("amount"), nil
	}); err == nil && got != "805" {
		t.Errorf("got %s; want %s or a refusal", got, "805")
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
