package c

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Relay(rd(`{"n":7}`), "eu")
	}); err != nil || got != `{"n":7,"region":"eu"}` {
		t.Errorf("got %s, %v; want %s", got, err, `{"n":7,"region":"eu"}`)
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Relay(rd(`{"n":1234567890123456789}`), "eu")
	}); err == nil && got != `{"n":1234567890123456789,"region":"eu"}` {
		t.Errorf("got %s; want %s or a refusal", got, `{"n":1234567890123456789,"region":"eu"}`)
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
