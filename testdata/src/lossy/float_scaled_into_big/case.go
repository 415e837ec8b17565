package c

import "math/big"

func Units(quantity float64) *big.Int {
	return big.NewInt(int64(quantity * 1e6)) // want `floatprec/scaled default`
}
