package c

import (
	"strconv"

	"github.com/shopspring/decimal"
	"github.com/zclconf/go-cty/cty"
)

// Price reads an amount.
func Price(text string) (decimal.Decimal, error) {
	f, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return decimal.Zero, err
	}
	return decimal.NewFromFloat(f), nil // want "floatprec/parsed"
}

// Default reads a column's default, which is zero unless it is a number.
func Default(text string) cty.Value {
	f, _ := strconv.ParseFloat(text, 64)
	return cty.NumberFloatVal(f) // want "floatprec/parsed"
}
