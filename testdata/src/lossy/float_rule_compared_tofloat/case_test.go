package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Rule{"id", 7.0}.Matches(map[string]any{"id": int64(7)}), nil
	}); err != nil || got != "true" {
		t.Errorf("got %s, %v; want %s", got, err, "true")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Rule{"id", int64(1541815603606036481)}.Matches(map[string]any{"id": int64(1541815603606036482)}), nil
	}); err == nil && got != "false" {
		t.Errorf("got %s; want %s or a refusal", got, "false")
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
