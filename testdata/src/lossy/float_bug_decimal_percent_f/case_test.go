package decimalpercentf

import (
	"fmt"
	"strings"
	"testing"

	"github.com/shopspring/decimal"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return factor("1.5")
	}); err != nil || got != "1.5" {
		t.Errorf("got %s, %v; want %s", got, err, "1.5")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return factor("0.0000004")
	}); err == nil && got != "0.0000004" {
		t.Errorf("got %s; want %s or a refusal", got, "0.0000004")
	}
}

func factor(s string) (any, error) {
	return decimal.NewFromString(strings.Fields(UsageQuery(dec(s)))[3])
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
