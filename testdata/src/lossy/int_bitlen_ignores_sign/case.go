package c

import (
	"errors"
	"math/big"
)

// GasLimit decodes the limit of a submitted transaction.
func GasLimit(field []byte) (uint64, error) {
	var gas big.Int
	if err := gas.UnmarshalJSON(field); err != nil {
		return 0, err
	}
	if gas.BitLen() > 64 {
		return 0, errors.New("gas limit out of range")
	}
	return gas.Uint64(), nil // want "intwidth/big"
}
