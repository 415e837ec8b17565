package c

import (
	"math/big"

	"github.com/shopspring/decimal"
)

func Cents(price float64) *big.Int {
	return decimal.NewFromFloat(price).Shift(2).Round(0).BigInt()
}
