package c

import "math/big"

// Steady reads a gauge, waits, reads it again, and reports whether it stood still.
func Steady(read func() *big.Float, wait func()) bool {
	f, _ := read().Float64() // want "floatprec/narrowed"
	wait()
	if g, _ := read().Float64(); f == g {
		return true
	}
	return false
}
