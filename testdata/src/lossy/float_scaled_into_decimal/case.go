package c

import "github.com/shopspring/decimal"

func Cents(price float64) int64 { return decimal.NewFromFloat(price * 100).IntPart() } // want `floatprec/scaled default`
