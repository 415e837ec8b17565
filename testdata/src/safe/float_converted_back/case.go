package c

import (
	"errors"
	"math/big"
)

// Double is n for a DOUBLE column.
func Double(n *big.Float) (float64, error) {
	f, _ := n.Float64()
	if big.NewFloat(f).Cmp(n) != 0 {
		return 0, errors.New("a DOUBLE cannot hold the value")
	}
	return f, nil
}
