package c

import "math/big"

// Gauge is a reading of any precision.
type Gauge struct{ reading *big.Float }

// Native gives the reading, and whether that is all of it.
func (g Gauge) Native() (float64, bool) {
	f, acc := g.reading.Float64()
	return f, acc == big.Exact
}

// Fraction gives r, and whether that is all of it.
func Fraction(r *big.Rat) (float64, bool) { return r.Float64() }
