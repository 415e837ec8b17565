package c

import "math/big"

const workingPrec = 200

// Commission is a tenth of the stake, to two places.
func Commission(stake *big.Int) string {
	rate := big.NewFloat(0.1).SetPrec(workingPrec) // want "floatprec/constant"
	fee := new(big.Float).SetPrec(workingPrec).SetInt(stake)
	return fee.Mul(fee, rate).Text('f', 2)
}
