package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return ExportRow(Account{"k", 1500000000})[1], nil
	}); err != nil || got != "1.500000000" {
		t.Errorf("got %s, %v; want %s", got, err, "1.500000000")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return ExportRow(Account{"k", 123456789123456789})[1], nil
	}); err == nil && got != "123456789.123456789" {
		t.Errorf("got %s; want %s or a refusal", got, "123456789.123456789")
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
