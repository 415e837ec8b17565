package c

import arb "math/big"

// big is the smallest order that counts as wholesale.
const big = 1000

// Quantity lifts an order size, and says whether the order is wholesale.
func Quantity(n int64) (*arb.Float, bool) {
	return arb.NewFloat(float64(n)), n >= big // want "floatprec/integer"
}
