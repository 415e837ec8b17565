package c

import (
	"fmt"
	"testing"

	"github.com/zclconf/go-cty/cty"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Literal(cty.MustParseNumberVal("0.1"))
	}); err != nil || got != "0.1" {
		t.Errorf("got %s, %v; want %s", got, err, "0.1")
	}
	if got, err := attempt(func() (any, error) {
		return Literal(cty.NumberIntVal(443))
	}); err != nil || got != "443" {
		t.Errorf("got %s, %v; want %s", got, err, "443")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Literal(cty.NumberIntVal(1541815603606036481))
	}); err == nil && got != "1541815603606036481" {
		t.Errorf("got %s; want %s or a refusal", got, "1541815603606036481")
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
