package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return UserID(`{"uid":31}`)
	}); err != nil || got != "31" {
		t.Errorf("got %s, %v; want %s", got, err, "31")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return UserID(`{"uid":1152921504606846977}`)
	}); err == nil && got != "1152921504606846977" {
		t.Errorf("got %s; want %s or a refusal", got, "1152921504606846977")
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
