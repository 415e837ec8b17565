package c

import (
	"fmt"
	"testing"

	"github.com/knadh/koanf/v2"
)

func TestNoLoss(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		k := koanf.New(".")
		k.Set("attempts", 5)
		return Attempts(k)
	}); err != nil || got != "5" {
		t.Errorf("got %s, %v; want %s", got, err, "5")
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
