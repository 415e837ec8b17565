package c

import "math"

type Transfer struct{ Amount, Precision float64 }

// Units gives the amount in the smallest unit of its currency.
func (t Transfer) Units() int64 { return int64(math.Round(t.Amount * t.Precision)) }
