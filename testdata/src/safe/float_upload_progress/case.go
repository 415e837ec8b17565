package c

import (
	"math"
)

type Upload struct {
	Fraction float64
	Notify   func(percent int)
}

func (u *Upload) Advance(by float64) {
	u.Fraction = math.Min(1, u.Fraction+by)
	u.Notify(int(math.Floor(u.Fraction * 100)))
}
