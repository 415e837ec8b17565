package c

import "github.com/shopspring/decimal"

func Ether(wei string) (string, error) {
	amount, err := decimal.NewFromString(wei)
	return amount.Div(decimal.New(1, 9)).String(), err
}
