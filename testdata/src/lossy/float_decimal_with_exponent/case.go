package c

import (
	"math/big"

	"github.com/shopspring/decimal"
)

const etherPlaces = 18

type Faucet struct{ DripEther float64 }

func (f Faucet) DripWei() *big.Int {
	amount := decimal.NewFromFloatWithExponent(f.DripEther, -etherPlaces) // want `floatprec/scaled default`
	return amount.Shift(etherPlaces).BigInt()
}
