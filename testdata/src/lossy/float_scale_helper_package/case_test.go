package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return RefundBody("c", 7.25)
	}); err != nil || got != `{"charge":"c","amount":725}` {
		t.Errorf("got %s, %v; want %s", got, err, `{"charge":"c","amount":725}`)
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return RefundBody("c", 0.58)
	}); err == nil && got != `{"charge":"c","amount":58}` {
		t.Errorf("got %s; want %s or a refusal", got, `{"charge":"c","amount":58}`)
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
