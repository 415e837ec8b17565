package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Environ([]byte("env: {CI: true, JOBS: 4, OS: linux}"))
	}); err != nil || got != "[CI=true JOBS=4 OS=linux]" {
		t.Errorf("got %s, %v; want %s", got, err, "[CI=true JOBS=4 OS=linux]")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Environ([]byte("env: {GO: 1.20}"))
	}); err == nil && got != "[GO=1.20]" {
		t.Errorf("got %s; want %s or a refusal", got, "[GO=1.20]")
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
