package c

import "math/big"

// Whole prints every digit of v's nearest whole number.
func Whole(v float64) string {
	return big.NewFloat(v).Text('f', 0)
}

// Above says whether n exceeds a float threshold.
func Above(n *big.Float, threshold float64) bool {
	return n.Cmp(new(big.Float).SetFloat64(threshold)) > 0
}
