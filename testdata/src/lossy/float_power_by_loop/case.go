package c

import "math"

func FeeCeiling(fee float64, places int) float64 {
	unit := 1.0
	for range places {
		unit *= 10
	}
	return math.Ceil(fee*unit) / unit // want `floatprec/scaled default`
}
