package c

import (
	"errors"
	"math/big"
)

// Vested is the whole number of shares that a grant has released.
func Vested(granted int64, fraction *big.Rat) (int64, error) {
	if fraction.Sign() < 0 || fraction.Cmp(big.NewRat(1, 1)) > 0 {
		return 0, errors.New("fraction must be between 0 and 1")
	}
	exact := new(big.Rat).Mul(big.NewRat(granted, 1), fraction)
	shares, _ := exact.Float64() // want "floatprec/narrowed"
	return int64(shares), nil
}
