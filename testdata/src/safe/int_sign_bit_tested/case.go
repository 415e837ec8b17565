package c

import (
	"math/big"
	"math/bits"
)

func ByMask(wei uint64) *big.Int {
	if wei&(1<<63) != 0 {
		return nil
	}
	return big.NewInt(int64(wei))
}

func ByLength(wei uint64) *big.Int {
	if bits.Len64(wei) > 63 {
		return nil
	}
	return big.NewInt(int64(wei))
}
