package c

import (
	"github.com/shopspring/decimal"
)

type Invoice struct{ Net, Tax decimal.Decimal }

func (in Invoice) Gross() decimal.Decimal {
	net := in.Net.InexactFloat64() // want `floatprec/narrowed default`
	tax := in.Tax.InexactFloat64()
	gross := net + tax
	return decimal.NewFromFloat(gross)
}
