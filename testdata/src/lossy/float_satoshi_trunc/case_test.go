package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return new(Builder).Pay("a", 0.5).Outputs[0].Value, nil
	}); err != nil || got != "50000000" {
		t.Errorf("got %s, %v; want %s", got, err, "50000000")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return new(Builder).Pay("a", 0.29).Outputs[0].Value, nil
	}); err == nil && got != "29000000" {
		t.Errorf("got %s; want %s or a refusal", got, "29000000")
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
