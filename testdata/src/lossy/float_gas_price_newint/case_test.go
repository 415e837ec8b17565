package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		var tx Tx
		Options{1.5}.Apply(&tx)
		return tx.GasPrice, nil
	}); err != nil || got != "1500000000" {
		t.Errorf("got %s, %v; want %s", got, err, "1500000000")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		var tx Tx
		Options{4.1}.Apply(&tx)
		return tx.GasPrice, nil
	}); err == nil && got != "4100000000" {
		t.Errorf("got %s; want %s or a refusal", got, "4100000000")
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
