package goccytoken

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Column([]byte("[1,2]"))
	}); err != nil || got != "[1 2]" {
		t.Errorf("got %s, %v; want %s", got, err, "[1 2]")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Column([]byte("[9007199254740993]"))
	}); err == nil && got != "[9007199254740993]" {
		t.Errorf("got %s; want %s or a refusal", got, "[9007199254740993]")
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
