package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return NewRedactor().Redact([]byte(`{"id":3,"password":"x"}`))
	}); err != nil || got != `{"id":3}` {
		t.Errorf("got %s, %v; want %s", got, err, `{"id":3}`)
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return NewRedactor().Redact([]byte(`{"id":9007199254740995}`))
	}); err == nil && got != `{"id":9007199254740995}` {
		t.Errorf("got %s; want %s or a refusal", got, `{"id":9007199254740995}`)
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
