package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Payouts(map[string]float64{"ann": 12.75})
	}); err != nil || got != "[{ann 1275}]" {
		t.Errorf("got %s, %v; want %s", got, err, "[{ann 1275}]")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Payouts(map[string]float64{"ann": 4.35})
	}); err == nil && got != "[{ann 435}]" {
		t.Errorf("got %s; want %s or a refusal", got, "[{ann 435}]")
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
