package c

import (
	"errors"
	"math/big"
)

// Bytes converts a size given in mebibytes.
func Bytes(mebibytes string) (int64, error) {
	size, ok := new(big.Int).SetString(mebibytes, 10)
	if !ok || !size.IsInt64() {
		return 0, errors.New("bad size")
	}
	size.Mul(size, big.NewInt(1<<20))
	return size.Int64(), nil // want "intwidth/big"
}
