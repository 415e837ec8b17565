package c

import "math/big"

// Due adds the line items to a flat fee.
func Due(items []*big.Int) string {
	var due big.Float
	due.Add(&due, big.NewFloat(25))
	for _, item := range items {
		due.Add(&due, new(big.Float).SetInt(item)) // want "floatprec/receiver"
	}
	return due.Text('f', 0)
}
