package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Faucet{0.5}.DripWei(), nil
	}); err != nil || got != "500000000000000000" {
		t.Errorf("got %s, %v; want %s", got, err, "500000000000000000")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Faucet{0.1}.DripWei(), nil
	}); err == nil && got != "100000000000000000" {
		t.Errorf("got %s; want %s or a refusal", got, "100000000000000000")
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
