package c

import (
	"fmt"
	"math/big"
)

// Wei converts an amount of ether that a user typed.
func Wei(ether string) (*big.Int, error) {
	amount, ok := new(big.Float).SetString(ether) // want "floatprec/parsed"
	if !ok {
		return nil, fmt.Errorf("bad amount %q", ether)
	}
	wei, _ := amount.Mul(amount, big.NewFloat(1e18)).Int(nil)
	return wei, nil
}
