package c

import (
	"math"
	"strconv"
)

type Market struct{ tick float64 }

func NewMarket(decimals int) Market { return Market{tick: 1 / math.Pow10(decimals)} }

// Price is the text that goes out with an order.
func (m Market) Price(ticks int32) string {
	return strconv.FormatFloat(float64(ticks)*m.tick, 'f', -1, 64) // want `floatprec/scaled strict`
}
