package c

import (
	"github.com/shopspring/decimal"
)

// Wire is a decimal as the protocol carries it.
type Wire struct {
	Mantissa int64
	Exponent int32
}

func Encode(price string) (Wire, error) {
	d, err := decimal.NewFromString(price)
	if err != nil {
		return Wire{}, err
	}
	return Wire{Mantissa: d.CoefficientInt64(), Exponent: d.Exponent()}, nil // want `intwidth/big strict`
}
