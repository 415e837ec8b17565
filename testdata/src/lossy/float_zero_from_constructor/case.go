package c

import (
	"math/big"

	"fixtures/lossy/float_zero_from_constructor/money"
)

// Stake is the sum of all delegations.
func Stake(delegations map[string]*big.Int) *big.Float {
	sum := money.Zero()
	for _, d := range delegations {
		sum.Add(sum, new(big.Float).SetInt(d)) // want "floatprec/receiver"
	}
	return sum
}
