// Input 1/2 at scale 20. Wrong: -4611686018427387904 on amd64. Right: 50000000000000000000.
package pow10int64encode

import (
	"math"
	"math/big"
)

// Unscaled gives the integer that is written for a decimal of the schema's scale.
func Unscaled(r *big.Rat, scale int) *big.Int {
	n := new(big.Int).Mul(r.Num(), big.NewInt(int64(math.Pow10(scale)))) // want `floatprec/power default`
	return n.Div(n, r.Denom())
}
