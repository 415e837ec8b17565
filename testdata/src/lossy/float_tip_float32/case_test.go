package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return (&TipRequest{"o", 3.5}).Tip()
	}); err != nil || got != "{o 350}" {
		t.Errorf("got %s, %v; want %s", got, err, "{o 350}")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return (&TipRequest{"o", 4.2}).Tip()
	}); err == nil && got != "{o 420}" {
		t.Errorf("got %s; want %s or a refusal", got, "{o 420}")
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
