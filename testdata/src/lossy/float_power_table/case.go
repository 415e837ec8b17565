package c

import (
	"math"
	"math/big"
)

var powers [24]*big.Int

func init() {
	for i := range powers {
		powers[i] = big.NewInt(int64(math.Pow10(i))) // want `floatprec/power default`
	}
}

func Unit(scale int) *big.Int { return powers[scale] }
