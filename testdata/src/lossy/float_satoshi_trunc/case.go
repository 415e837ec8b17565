package c

import (
	"math"
)

type Satoshi int64

type Output struct {
	Address string
	Value   Satoshi
}

type Builder struct{ Outputs []Output }

// Pay adds an output of the given number of coins.
func (b *Builder) Pay(address string, btc float64) *Builder {
	whole := math.Trunc(btc * 1e8) // want `floatprec/scaled default`
	b.Outputs = append(b.Outputs, Output{Address: address, Value: Satoshi(whole)})
	return b
}
