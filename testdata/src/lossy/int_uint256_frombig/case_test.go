package c

import (
	"fmt"
	"strings"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		var g Genesis
		err := g.Fund("a", "1000")
		return g.Balances["a"], err
	}); err != nil || got != "1000" {
		t.Errorf("got %s, %v; want %s", got, err, "1000")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		var g Genesis
		err := g.Fund("a", "0x1"+strings.Repeat("0", 63)+"5")
		return g.Balances["a"], err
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
