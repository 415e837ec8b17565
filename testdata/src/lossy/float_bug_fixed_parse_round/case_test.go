package fixedparseround

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Parse("19.99")
	}); err != nil || got != "1999000000" {
		t.Errorf("got %s, %v; want %s", got, err, "1999000000")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Parse("1234567890.12345678")
	}); err == nil && got != "123456789012345678" {
		t.Errorf("got %s; want %s or a refusal", got, "123456789012345678")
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
