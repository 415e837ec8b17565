package c

import (
	"math"
	"math/big"
)

type Token struct {
	Symbol   string
	Decimals uint8
}

func (t Token) unit() *big.Int {
	one := int64(math.Pow10(int(t.Decimals))) // want `floatprec/power default`
	return big.NewInt(one)
}

// Base gives a number of whole tokens in base units.
func (t Token) Base(whole int64) *big.Int {
	return new(big.Int).Mul(big.NewInt(whole), t.unit())
}
