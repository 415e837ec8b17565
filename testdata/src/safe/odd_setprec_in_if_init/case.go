package c

import "math/big"

// Sum adds terms at a precision chosen in the if statement.
func Sum(terms ...*big.Int) (total *big.Float) {
	if total = (big.NewFloat)(0); (*big.Float).SetPrec(total, 1<<9) == nil {
		return
	}
	for i := range len(terms) {
		total.Add(total, (&big.Float{}).SetInt(terms[i]))
	}
	return
}
