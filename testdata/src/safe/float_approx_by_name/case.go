package c

import "math/big"

// Work is the accumulated difficulty of a chain.
type Work struct{ total *big.Int }

// Approx is the work to about sixteen digits.
func (w Work) Approx() float64 {
	f, _ := new(big.Float).SetInt(w.total).Float64()
	return f
}
