package centsceil

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return SpentPence(Event{-2.5}), nil
	}); err != nil || got != "250" {
		t.Errorf("got %s, %v; want %s", got, err, "250")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return SpentPence(Event{-1.10}), nil
	}); err == nil && got != "110" {
		t.Errorf("got %s; want %s or a refusal", got, "110")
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
