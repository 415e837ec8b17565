package sub

import "math/big"

// Quantity is the number of base units in a balance.
func Quantity(balance *big.Int) float64 {
	f, _ := new(big.Float).SetInt(balance).Float64() // want "floatprec/narrowed"
	return f
}
