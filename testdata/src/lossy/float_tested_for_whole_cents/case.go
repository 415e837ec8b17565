package c

import "math"

// HasWholeCents refuses an amount with a third decimal.
func HasWholeCents(amount float64) bool {
	return amount*100 == math.Trunc(amount*100) // want `floatprec/scaled default`
}
