package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return CountDistinct([]any{int64(1), 1.0, uint64(2)})
	}); err != nil || got != "2" {
		t.Errorf("got %s, %v; want %s", got, err, "2")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return CountDistinct([]any{int64(1541815603606036481), int64(1541815603606036482)})
	}); err == nil && got != "2" {
		t.Errorf("got %s; want %s or a refusal", got, "2")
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
