package c

import (
	"math/big"

	"github.com/shopspring/decimal"
)

// Tokens expresses a raw balance in whole tokens.
func Tokens(raw *big.Int, places int32) decimal.Decimal {
	f, _ := raw.Float64() // want "floatprec/narrowed"
	return decimal.NewFromFloat(f).Shift(-places)
}
