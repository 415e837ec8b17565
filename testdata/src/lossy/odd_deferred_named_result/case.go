package c

import "math/big"

// Drain empties the channel and reports the last offset seen.
func Drain(offsets <-chan uint64) (last *big.Float) {
	var seen uint64
	defer func() { last = big.NewFloat(float64(seen)) }() // want "floatprec/integer"
	for seen = range offsets {
	}
	return nil
}
