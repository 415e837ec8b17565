package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Expand("seek ${n}", []byte(`{"n":512}`))
	}); err != nil || got != "seek 512" {
		t.Errorf("got %s, %v; want %s", got, err, "seek 512")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Expand("seek ${n}", []byte(`{"n":4194304}`))
	}); err == nil && got != "seek 4194304" {
		t.Errorf("got %s; want %s or a refusal", got, "seek 4194304")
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
