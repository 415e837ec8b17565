package pow10int64encode

import (
	"fmt"
	"math/big"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Unscaled(big.NewRat(1, 2), 2), nil
	}); err != nil || got != "50" {
		t.Errorf("got %s, %v; want %s", got, err, "50")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Unscaled(big.NewRat(1, 2), 20), nil
	}); err == nil && got != "50000000000000000000" {
		t.Errorf("got %s; want %s or a refusal", got, "50000000000000000000")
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
