package c

import (
	"math/big"

	"github.com/shopspring/decimal"
)

// Header is the fixed part of a packet.
type Header struct {
	Sequence uint32
	Window   int16
}

// Values lifts the fields for a rule engine.
func (h Header) Values() (decimal.Decimal, *big.Float) {
	sequence, window := uint64(h.Sequence), int64(h.Window)
	return decimal.NewFromFloat(float64(sequence)), big.NewFloat(float64(window))
}
