package c

import "math/big"

// Render prints a number that arrived on the wire as a float64.
func Render(wire float64) string {
	n := new(big.Float).SetFloat64(wire) // want "floatprec/shortest"
	return n.Text('f', -1)
}
