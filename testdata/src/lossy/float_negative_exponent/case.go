package c

import "math"

// Value reads a number that is stored as its digits and a scale.
func Value(digits int64, scale int) float64 {
	return float64(digits) * math.Pow10(-scale) // want `floatprec/scaled strict`
}
