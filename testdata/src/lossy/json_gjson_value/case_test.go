package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Project(`{"u":{"id":5,"n":"x"}}`, "u.id", "u.n")
	}); err != nil || got != `{"u.id":5,"u.n":"x"}` {
		t.Errorf("got %s, %v; want %s", got, err, `{"u.id":5,"u.n":"x"}`)
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Project(`{"u":{"id":1234567890123456789}}`, "u.id")
	}); err == nil && got != `{"u.id":1234567890123456789}` {
		t.Errorf("got %s; want %s or a refusal", got, `{"u.id":1234567890123456789}`)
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
