package c

import (
	"fmt"
	"math"
	"math/big"
)

func Unit(decimals int) (*big.Int, error) {
	if decimals < 0 || decimals > 18 {
		return nil, fmt.Errorf("%d decimals are not supported", decimals)
	}
	return big.NewInt(int64(math.Pow10(decimals))), nil
}
