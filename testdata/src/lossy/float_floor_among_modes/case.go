package c

import "math"

// Cents has a mode that rounds, which does nothing for the other.
func Cents(price float64, nearest bool) float64 {
	cents := price * 100
	if nearest {
		return math.Round(cents)
	}
	return math.Floor(cents) // want `floatprec/scaled default`
}
