package c

import "math/big"

// This file is kept by hand and has no "generated" header, so it is checked like any other.
// A report may name either position. An edit belongs in this file: weights.tmpl does not exist.

//line weights.tmpl:9000
func Weight(grams int64) *big.Float {
	w := /*line weights.tmpl:2:40*/ big.NewFloat(float64(grams)) // want "floatprec/integer"
	return w
}
