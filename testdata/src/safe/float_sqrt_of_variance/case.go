package c

import (
	"math"
	"math/big"
)

// Volatility is the standard deviation of returns.
func Volatility(variance *big.Rat) float64 {
	v, _ := variance.Float64()
	return math.Sqrt(v)
}
