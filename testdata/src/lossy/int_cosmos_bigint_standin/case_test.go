package c

import (
	"fmt"
	"testing"

	"fixtures/lossy/int_cosmos_bigint_standin/sdkmath"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		n, _ := sdkmath.NewIntFromString("500")
		return NewPacket(Coin{"inj", n})
	}); err != nil || got != "{inj 500}" {
		t.Errorf("got %s, %v; want %s", got, err, "{inj 500}")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		n, _ := sdkmath.NewIntFromString("25000000000000000000")
		return NewPacket(Coin{"inj", n})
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
