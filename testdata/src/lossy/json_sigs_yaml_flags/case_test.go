package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Flags([]byte("values: {a: 3, b: x}"))
	}); err != nil || got != "[--a=3 --b=x]" {
		t.Errorf("got %s, %v; want %s", got, err, "[--a=3 --b=x]")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Flags([]byte("values: {uid: 1000660000}"))
	}); err == nil && got != "[--uid=1000660000]" {
		t.Errorf("got %s; want %s or a refusal", got, "[--uid=1000660000]")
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
