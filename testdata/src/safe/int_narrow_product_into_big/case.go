package c

import "math/big"

func Drip(gwei uint32) *big.Int { return big.NewInt(int64(gwei) * 1e9) }
