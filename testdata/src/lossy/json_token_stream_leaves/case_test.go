package c

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Leaves(rd(`{"a":[12,true]}`))
	}); err != nil || got != "[a 12 true]" {
		t.Errorf("got %s, %v; want %s", got, err, "[a 12 true]")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Leaves(rd(`[20240131]`))
	}); err == nil && got != "[20240131]" {
		t.Errorf("got %s; want %s or a refusal", got, "[20240131]")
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
