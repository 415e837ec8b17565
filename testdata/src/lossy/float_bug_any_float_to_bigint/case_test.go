package anyfloattobigint

import (
	"encoding/json"
	"fmt"
	"math/big"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return IntArgument(7.0)
	}); err != nil || got != "7" {
		t.Errorf("got %s, %v; want %s", got, err, "7")
	}
	if got, err := attempt(func() (any, error) {
		return IntArgument(bigInt("9007199254740993"))
	}); err != nil || got != "9007199254740993" {
		t.Errorf("got %s, %v; want %s", got, err, "9007199254740993")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		var v any
		_ = json.Unmarshal([]byte("9007199254740993"), &v)
		return IntArgument(v)
	}); err == nil && got != "9007199254740993" {
		t.Errorf("got %s; want %s or a refusal", got, "9007199254740993")
	}
}

func bigInt(s string) *big.Int {
	n, _ := new(big.Int).SetString(s, 10)
	return n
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
