package c

import (
	"math"
	"math/big"
)

func Wei(reward float64) *big.Int { return big.NewInt(int64(math.Round(reward * 1e18))) } // want `floatprec/power default`
