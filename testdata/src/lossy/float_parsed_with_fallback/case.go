package c

import (
	"strconv"

	"github.com/shopspring/decimal"
)

// Price is 1 for text that is no positive number.
func Price(text string) decimal.Decimal {
	price, err := strconv.ParseFloat(text, 64)
	if err != nil || price <= 0 {
		price = 1
	}
	return decimal.NewFromFloat(price) // want `floatprec/parsed default`
}
