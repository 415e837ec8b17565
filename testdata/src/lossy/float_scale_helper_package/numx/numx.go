package numx

import (
	"math"
)

// Shift moves the point of x to the right.
func Shift(x float64, places int) int64 {
	return int64(x * math.Pow(10, float64(places))) // want `floatprec/scaled strict`
}
