package c

import "github.com/shopspring/decimal"

func Ether(wei string) (string, error) {
	amount, err := decimal.NewFromString(wei)
	return amount.Div(decimal.NewFromInt(1e18)).String(), err // want `floatprec/quotient strict`
}
