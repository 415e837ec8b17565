package c

import "math/big"

// Halve is x divided by two.
func Halve(x *big.Float) *big.Float {
	return big.NewFloat(0).SetMantExp(x, -1)
}

// Lift is n as a float with all its bits.
func Lift(n *big.Int) *big.Float {
	var f big.Float
	return f.SetInt(n)
}
