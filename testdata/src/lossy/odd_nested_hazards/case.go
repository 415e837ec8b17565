package c

import "math/big"

func plus(x *big.Float, y *big.Int) *big.Int {
	whole, _ := x.Int(nil)
	return whole.Add(whole, y)
}

// Total adds a deposit to a reserve.
func Total(deposit int64, reserve *big.Int) *big.Float {
	return big.NewFloat(0).SetInt(plus(big.NewFloat(float64(deposit)), reserve)) // want "floatprec/receiver" "floatprec/integer"
}
