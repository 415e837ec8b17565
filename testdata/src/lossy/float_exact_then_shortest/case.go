package c

import (
	"math/big"
	"strconv"
)

// Encode prints a number, taking the fast path when a float64 holds it exactly.
func Encode(n *big.Float) string {
	if f, acc := n.Float64(); acc == big.Exact { // want "floatprec/shortest"
		return strconv.FormatFloat(f, 'f', -1, 64)
	}
	return n.Text('f', -1)
}
