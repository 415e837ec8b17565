package c

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return ReadStatement(rd("Grocer;£1,204.50\nRefund;-3"))
	}); err != nil || got != "[{Grocer 120450} {Refund -300}]" {
		t.Errorf("got %s, %v; want %s", got, err, "[{Grocer 120450} {Refund -300}]")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return ReadStatement(rd("Cafe;£9.95"))
	}); err == nil && got != "[{Cafe 995}]" {
		t.Errorf("got %s; want %s or a refusal", got, "[{Cafe 995}]")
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
