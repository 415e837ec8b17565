package c

import (
	"cmp"
	"slices"

	"github.com/shopspring/decimal"
)

// BestAsk is the lowest price on offer.
func BestAsk(asks []decimal.Decimal) decimal.Decimal {
	return slices.MinFunc(asks, func(a, b decimal.Decimal) int {
		return cmp.Compare(a.InexactFloat64(), b.InexactFloat64()) // want "floatprec/narrowed"
	})
}
