package c

import (
	"errors"
	"math/big"
)

// Confirmations reads a count from a contract's reply.
func Confirmations(word string) (uint64, error) {
	n, ok := new(big.Int).SetString(word, 0)
	if !ok || n.Sign() < 0 || n.Cmp(big.NewInt(1_000_000)) > 0 {
		return 0, errors.New("bad count")
	}
	return n.Uint64(), nil
}
