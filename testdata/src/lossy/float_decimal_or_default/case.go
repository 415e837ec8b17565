package c

import (
	"fmt"

	"github.com/shopspring/decimal"
)

func Query(given *decimal.Decimal) string {
	factor := decimal.NewFromInt(1)
	if given != nil {
		factor = *given
	}
	return fmt.Sprintf("SELECT sum(value) * %v", factor.InexactFloat64()) // want `floatprec/narrowed default`
}

func Scaled(factor string) string { return Query(new(decimal.RequireFromString(factor))) }
