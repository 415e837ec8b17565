package c

import "math/big"

type Gwei uint64

func (g Gwei) Wei() *big.Int { return new(big.Int).SetUint64(uint64(g) * 1e9) } // want `intwidth/product default`
