package c

import (
	"fmt"
	"math/big"
	"testing"

	"fixtures/lossy/int_tx_value_uint64/chain"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Credit("a", chain.NewTransaction(big.NewInt(1e18)))
	}); err != nil || got != "&{a 1000000000000000000}" {
		t.Errorf("got %s, %v; want %s", got, err, "&{a 1000000000000000000}")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Credit("a", chain.NewTransaction(bigInt("20000000000000000000")))
	}); err == nil && got != "&{a 20000000000000000000}" {
		t.Errorf("got %s; want %s or a refusal", got, "&{a 20000000000000000000}")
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
