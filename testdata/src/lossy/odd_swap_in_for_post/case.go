package c

import "math/big"

// Steps lists start and the count-1 numbers after it.
func Steps(start int64, count int) (out []*big.Float) {
	for n, f := start, big.NewFloat(float64(start)); len(out) < count; n, f = n+1, big.NewFloat(float64(n+1)) { // want "floatprec/integer" "floatprec/integer"
		out = append(out, f)
	}
	return out
}
