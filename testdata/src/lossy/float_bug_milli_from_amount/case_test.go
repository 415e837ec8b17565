package millifromamount

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Booked("12.5", true)
	}); err != nil || got != "-12500" {
		t.Errorf("got %s, %v; want %s", got, err, "-12500")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Booked("2.01", false)
	}); err == nil && got != "2010" {
		t.Errorf("got %s; want %s or a refusal", got, "2010")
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
