package c

import "math/big"

// Change returns a counter's reading before and after an update.
func Change(old, new int64) (before, after *big.Float) {
	if before = big.NewFloat(float64(old)); old == new { // want "floatprec/integer"
		return before, before
	}
	return before, big.NewFloat(float64(new)) // want "floatprec/integer"
}
