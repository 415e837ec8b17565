package c

import "math/big"

var nanosPerCoin = big.NewInt(1_000_000_000)

// Coins is the number of whole coins in a big-endian amount of any length.
func Coins(amount []byte) uint64 {
	n := new(big.Int).SetBytes(amount)
	n.Quo(n, nanosPerCoin)
	return n.Uint64() // want "intwidth/big"
}
