package c

import (
	"math"
	"math/big"
)

// Distance is how far apart two counter readings are.
func Distance(a, b *big.Float) *big.Float {
	diff, _ := new(big.Float).SetPrec(512).Sub(a, b).Float64() // want "floatprec/narrowed"
	return big.NewFloat(math.Abs(diff))
}
