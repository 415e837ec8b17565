package c

import "math/big"

const maxSafe = 1<<53 - 1

// Cell is a number where a spreadsheet can hold it, else text.
func Cell(n *big.Int) any {
	if !n.IsInt64() || n.Int64() > maxSafe || n.Int64() < -maxSafe {
		return n.String()
	}
	f, _ := n.Float64()
	return f
}
