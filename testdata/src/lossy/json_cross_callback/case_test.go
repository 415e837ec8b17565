package c

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Column(rd(`{"b":1} {"b":"x"}`), "b")
	}); err != nil || got != "[1 x]" {
		t.Errorf("got %s, %v; want %s", got, err, "[1 x]")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Column(rd(`{"b":10485760}`), "b")
	}); err == nil && got != "[10485760]" {
		t.Errorf("got %s; want %s or a refusal", got, "[10485760]")
	}
}

func rd(s string) io.Reader { return strings.NewReader(s) }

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
