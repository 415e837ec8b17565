package c

import (
	"errors"
	"math/big"
)

// CheckDigits computes the ISO 7064 digits of an account number.
func CheckDigits(digits string) (int64, error) {
	n, ok := new(big.Int).SetString(digits+"00", 10)
	if !ok {
		return 0, errors.New("not a number")
	}
	return 98 - new(big.Int).Mod(n, big.NewInt(97)).Int64(), nil
}
