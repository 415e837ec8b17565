package c

import (
	"fmt"
	"testing"

	"github.com/knadh/koanf/v2"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		k := koanf.New(".")
		k.Set("retry.attempts", "255")
		return LoadRetry(k)
	}); err != nil || got != "{255}" {
		t.Errorf("got %s, %v; want %s", got, err, "{255}")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		k := koanf.New(".")
		k.Set("retry.attempts", 300)
		return LoadRetry(k)
	}); err == nil {
		t.Errorf("accepted as %s", got)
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
