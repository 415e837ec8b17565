package c

import (
	"fmt"
	"testing"

	"github.com/shopspring/decimal"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Invoice{dec("100"), dec("19.5")}.Gross(), nil
	}); err != nil || got != "119.5" {
		t.Errorf("got %s, %v; want %s", got, err, "119.5")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Invoice{dec("1.10"), dec("0.22")}.Gross(), nil
	}); err == nil && got != "1.32" {
		t.Errorf("got %s; want %s or a refusal", got, "1.32")
	}
	if got, err := attempt(func() (any, error) {
		return Invoice{dec("0.10"), dec("0.20")}.Gross(), nil
	}); err == nil && got != "0.3" {
		t.Errorf("got %s; want %s or a refusal", got, "0.3")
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
