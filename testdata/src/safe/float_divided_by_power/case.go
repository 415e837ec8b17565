package c

import "math"

func Value(digits int32, scale int) float64 {
	return float64(digits) / math.Pow10(scale)
}

// Scaled is as inexact as the reading that it is given.
func Scaled(reading float64, scale int) float64 {
	return reading * math.Pow10(-scale)
}
