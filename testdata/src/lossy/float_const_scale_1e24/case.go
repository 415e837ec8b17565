package c

import "math/big"

// MinorUnits converts an amount of a 24-decimal token to its smallest unit.
func MinorUnits(amount *big.Float) string {
	scaled := new(big.Float).SetPrec(256)
	scaled.Mul(amount, big.NewFloat(1e24)) // want "floatprec/constant"
	return scaled.Text('f', 0)
}
