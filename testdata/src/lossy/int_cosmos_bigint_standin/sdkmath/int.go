package sdkmath

import (
	"math/big"
)

// Int has the shape of the Cosmos SDK's 256-bit integer.
type Int struct{ i *big.Int }

func NewIntFromString(s string) (Int, bool) {
	i, ok := new(big.Int).SetString(s, 0)
	return Int{i}, ok && i.BitLen() <= 256
}

func (i Int) BigInt() *big.Int { return new(big.Int).Set(i.i) }
