package c

import (
	"math"
)

// Simplest gives a whole number as an integer.
func Simplest(f float64) any {
	if f == math.Trunc(f) && math.Abs(f) < 1e15 {
		return int64(f)
	}
	return f
}
