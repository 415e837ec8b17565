package c

import (
	"fmt"
	"testing"

	"github.com/shopspring/decimal"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Withdrawal{dec("0.25")}.Wei(), nil
	}); err != nil || got != "250000000000000000" {
		t.Errorf("got %s, %v; want %s", got, err, "250000000000000000")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Withdrawal{dec("10")}.Wei(), nil
	}); err == nil && got != "10000000000000000000" {
		t.Errorf("got %s; want %s or a refusal", got, "10000000000000000000")
	}
}

func dec(s string) decimal.Decimal { return decimal.RequireFromString(s) }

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
