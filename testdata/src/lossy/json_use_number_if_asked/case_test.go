package c

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Formatter{}.Format(rd(`[ 1 ]`))
	}); err != nil || got != "[1]" {
		t.Errorf("got %s, %v; want %s", got, err, "[1]")
	}
	if got, err := attempt(func() (any, error) {
		return Formatter{BigNumbers: true}.Format(rd(`[9007199254740995]`))
	}); err != nil || got != "[9007199254740995]" {
		t.Errorf("got %s, %v; want %s", got, err, "[9007199254740995]")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Formatter{}.Format(rd(`[9007199254740995]`))
	}); err == nil && got != "[9007199254740995]" {
		t.Errorf("got %s; want %s or a refusal", got, "[9007199254740995]")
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
