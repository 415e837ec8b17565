package c

import "github.com/shopspring/decimal"

func Cents(price float64) string { return decimal.NewFromFloat(price).Shift(2).String() }
