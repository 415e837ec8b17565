package c

import (
	"math"
	"math/big"
)

type Market struct{ PricePrecision int }

// TickSize is the smallest step of a price, as the exchange wants it written.
func (m Market) TickSize() string {
	tick := 1 / math.Pow10(m.PricePrecision)
	return new(big.Rat).SetFloat64(tick).FloatString(24) // want `floatprec/power default`
}
