package c

import (
	"strconv"

	"github.com/shopspring/decimal"
)

func number(text string) float64 {
	f, _ := strconv.ParseFloat(text, 64)
	return f
}

func Price(text string) decimal.Decimal {
	return decimal.NewFromFloat(number(text)) // want `floatprec/parsed default`
}
