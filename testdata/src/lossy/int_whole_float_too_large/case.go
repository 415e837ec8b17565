package c

import (
	"math"
)

// Simplest gives a whole number as an integer.
func Simplest(f float64) any {
	if f == math.Trunc(f) {
		return int64(f) // want `intwidth/whole-float strict`
	}
	return f
}
