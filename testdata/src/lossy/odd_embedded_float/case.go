package c

import "math/big"

// Reading is a measured value and its place in a report.
type Reading struct {
	*big.Float
	Rank int
}

// Cmp orders readings by their place in the report. It hides the Cmp of big.Float.
func (r Reading) Cmp(other Reading) int { return r.Rank - other.Rank }

// SameValue reports whether two readings measured the same.
func SameValue(a, b Reading) bool {
	f, _ := a.Float64() // want "floatprec/narrowed"
	g, _ := b.Float64()
	return f == g
}
