package c

import (
	"math/big"
	"strconv"
)

// Serial prints a serial number.
func Serial(n *big.Float) string {
	f, _ := n.Float64() // want "floatprec/narrowed"
	return strconv.FormatFloat(f, 'f', -1, 64)
}

// Batch prints a batch number.
func Batch(n *big.Float) string {
	f, _ := n.Float64() // want "floatprec/narrowed"
	return "#" + strconv.FormatFloat(f, 'f', -1, 64)
}
