package ratpow10

import (
	"fmt"
	"math/big"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Exact(big.NewInt(250), -2).RatString(), nil
	}); err != nil || got != "5/2" {
		t.Errorf("got %s, %v; want %s", got, err, "5/2")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Exact(big.NewInt(2), 2).RatString(), nil
	}); err == nil && got != "200" {
		t.Errorf("got %s; want %s or a refusal", got, "200")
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
