package c

import "github.com/shopspring/decimal"

func Decimal[T ~int64 | ~uint64](amount T) decimal.Decimal {
	return decimal.NewFromFloat(float64(amount)) // want `floatprec/integer default`
}
