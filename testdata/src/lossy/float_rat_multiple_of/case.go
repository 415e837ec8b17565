package c

import "math/big"

func IsMultiple(value float64, step *big.Rat) bool {
	ratio := new(big.Rat).SetFloat64(value) // want `floatprec/scaled strict`
	return ratio.Quo(ratio, step).IsInt()
}
