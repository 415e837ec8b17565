package c

import "math"

// Units has products of more than fifteen digits, which its fix must leave as they are.
func Units(share, offset float64, places int) float64 {
	return math.Floor(share*math.Pow10(places) + offset) // want `floatprec/scaled strict`
}
