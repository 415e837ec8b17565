package c

import "math/big"

// Total adds up a column of exact numbers.
func Total(column []*big.Float) *big.Float {
	total := big.NewFloat(0) // want "floatprec/receiver"
	for _, cell := range column {
		if cell == nil {
			continue
		}
		total.Add(total, cell)
	}
	return total
}
