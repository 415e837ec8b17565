package c

import (
	"fmt"
	"testing"

	"github.com/shopspring/decimal"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return (&Order{"ETH", dec("0.1")}).Query(), nil
	}); err != nil || got != "quantity=0.1&symbol=ETH" {
		t.Errorf("got %s, %v; want %s", got, err, "quantity=0.1&symbol=ETH")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return (&Order{"ETH", dec("1.234567890123456789")}).Query(), nil
	}); err == nil && got != "quantity=1.234567890123456789&symbol=ETH" {
		t.Errorf("got %s; want %s or a refusal", got, "quantity=1.234567890123456789&symbol=ETH")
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
