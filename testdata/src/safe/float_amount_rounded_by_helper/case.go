package c

import (
	"math"

	"fixtures/safe/float_amount_rounded_by_helper/numx"
)

type Charge struct{ Minor int64 }

func NewCharge(amount float64, exponent int) Charge {
	return Charge{Minor: numx.Nearest(amount * math.Pow10(exponent))}
}
