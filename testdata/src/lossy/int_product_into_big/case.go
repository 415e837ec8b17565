package c

import "math/big"

const ether = 1e18

func Drip(coins int) *big.Int { return big.NewInt(int64(coins) * ether) } // want `intwidth/product default`
