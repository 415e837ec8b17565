package c

import (
	"math/big"

	"github.com/shopspring/decimal"
)

var weiPerEther = decimal.New(1, 18)

type Withdrawal struct{ Ether decimal.Decimal }

func (w Withdrawal) Wei() *big.Int {
	units := w.Ether.Mul(weiPerEther).IntPart() // want `intwidth/big default`
	return big.NewInt(units)
}
