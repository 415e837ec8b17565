package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Resource{`{"a":1,"b":2}`, `{"b":2,"a":1,"etag":"x"}`}.Drifted()
	}); err != nil || got != "false" {
		t.Errorf("got %s, %v; want %s", got, err, "false")
	}
	if got, err := attempt(func() (any, error) {
		return Resource{`{"a":1}`, `{"a":2}`}.Drifted()
	}); err != nil || got != "true" {
		t.Errorf("got %s, %v; want %s", got, err, "true")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Resource{`{"owner":1541815603606036481}`, `{"owner":1541815603606036482}`}.Drifted()
	}); err == nil && got != "true" {
		t.Errorf("got %s; want %s or a refusal", got, "true")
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
