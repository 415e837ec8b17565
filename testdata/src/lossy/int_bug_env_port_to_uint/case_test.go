package envporttouint

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		t.Setenv("APP_PORT", "8080")
		return Port(), nil
	}); err != nil || got != "8080" {
		t.Errorf("got %s, %v; want %s", got, err, "8080")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		t.Setenv("APP_PORT", "-1")
		return Port(), nil
	}); err == nil && got != "8555" {
		t.Errorf("got %s; want %s or a refusal", got, "8555")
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
