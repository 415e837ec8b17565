package c

import (
	"math"
	"math/big"
)

type Numeric struct {
	Unscaled int64
	Scale    int
}

func (n Numeric) Rat() *big.Rat {
	var step big.Rat
	step.SetFloat64(math.Pow10(-n.Scale)) // want `floatprec/power default`
	value := big.NewRat(n.Unscaled, 1)
	return value.Mul(value, &step)
}
