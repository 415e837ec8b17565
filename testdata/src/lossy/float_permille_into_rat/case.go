package c

import (
	"math/big"
)

var perMille = new(big.Rat).SetFloat64(0.001) // want `floatprec/constant default`

// Commission is so many thousandths of a turnover, rounded down.
func Commission(turnover *big.Int, thousandths int64) *big.Int {
	r := new(big.Rat).SetInt(turnover)
	r.Mul(r, big.NewRat(thousandths, 1)).Mul(r, perMille)
	return new(big.Int).Quo(r.Num(), r.Denom())
}
