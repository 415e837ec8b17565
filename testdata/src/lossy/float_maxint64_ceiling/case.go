package c

import (
	"errors"
	"math"
	"math/big"
)

var ceiling = big.NewFloat(math.MaxInt64) // want "floatprec/constant"

// CheckBigint says whether a BIGINT column can hold n.
func CheckBigint(n *big.Float) error {
	if n.Cmp(ceiling) > 0 {
		return errors.New("too large for BIGINT")
	}
	return nil
}
