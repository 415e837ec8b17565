package c

import (
	"math"
	"math/big"
)

// Token describes an asset. Decimals comes from its contract and may be as high as 36.
type Token struct {
	Symbol   string
	Decimals int
}

// Raw converts a displayed amount to the token's smallest unit.
func (t Token) Raw(amount *big.Float) string {
	scale := big.NewFloat(math.Pow10(t.Decimals)) // want `floatprec/power default`
	return new(big.Float).SetPrec(512).Mul(amount, scale).Text('f', 0)
}
