package c

import "math/big"

// BaseUnits converts whole coins to their 18-decimal base unit.
func BaseUnits(coins int64) *big.Int {
	amount := big.NewFloat(1e18) // want "floatprec/receiver"
	amount.Mul(amount, new(big.Float).SetInt64(coins))
	units, _ := amount.Int(nil)
	return units
}
