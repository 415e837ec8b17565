package c

import (
	"errors"
	"math"
	"math/big"
)

// Accept returns n unless it is beyond the range of a double.
func Accept(n *big.Float) (*big.Float, error) {
	f, _ := n.Float64()
	if math.IsInf(f, 0) {
		return nil, errors.New("number is too large")
	}
	if f == 0 && n.Sign() != 0 {
		return nil, errors.New("number is too small")
	}
	return n, nil
}
