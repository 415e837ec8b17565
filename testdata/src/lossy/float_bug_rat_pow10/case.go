// Input 2, exponent 2. Wrong: 199.99999999999999584. Right: 200.
package ratpow10

import (
	"math"
	"math/big"
)

// Exact converts a database numeric.
func Exact(digits *big.Int, exp int32) *big.Rat {
	r := new(big.Rat).SetInt(digits)
	return r.Quo(r, new(big.Rat).SetFloat64(math.Pow10(int(-exp)))) // want `floatprec/power default`
}
