package c

import (
	"fmt"
	"math/big"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Commission(big.NewInt(20500), 3), nil
	}); err != nil || got != "61" {
		t.Errorf("got %s, %v; want %s", got, err, "61")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Commission(bigInt("1000000000000000000000"), 3), nil
	}); err == nil && got != "3000000000000000000" {
		t.Errorf("got %s; want %s or a refusal", got, "3000000000000000000")
	}
}

func bigInt(s string) *big.Int {
	n, _ := new(big.Int).SetString(s, 10)
	return n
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
