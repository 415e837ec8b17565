package c

import . "math/big"

// Lift turns a token supply into a Float.
func Lift(supply *Int) *Float {
	return (NewFloat)((0)).SetInt(supply) // want "floatprec/receiver"
}
