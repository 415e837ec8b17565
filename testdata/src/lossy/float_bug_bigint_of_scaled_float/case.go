// Input 2.01. Wrong: 2009999999000000000. Right: 2010000000000000000.
package bigintofscaledfloat

import "math/big"

const billion = 1e9

// Atto gives the amount to transfer in units of 10^-18.
func Atto(amount float64) *big.Int {
	n := big.NewInt(int64(amount * billion)) // want `floatprec/scaled default`
	return n.Mul(n, big.NewInt(billion))
}
