package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return cursor("AFTER 120")
	}); err != nil || got != "120" {
		t.Errorf("got %s, %v; want %s", got, err, "120")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return cursor("AFTER 1700000000123456789")
	}); err == nil && got != "1700000000123456789" {
		t.Errorf("got %s; want %s or a refusal", got, "1700000000123456789")
	}
}

func cursor(src string) (any, error) {
	q, err := Parse(src)
	if err != nil {
		return nil, err
	}
	return q.Cursor(), nil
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
