package c

import (
	"fmt"
	"math/big"
	"testing"
)

func TestSafe(t *testing.T) {
	if got, err := attempt(func() (any, error) { return Shard(new(big.Int).Lsh(big.NewInt(1), 70)), nil }); err != nil || got != "0" {
		t.Errorf("got %s, %v", got, err)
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
	return fmt.Sprint(v), err
}
