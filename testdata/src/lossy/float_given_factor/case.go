package c

type Transfer struct{ Amount, Precision float64 }

// Units gives the amount in the smallest unit of its currency.
func (t Transfer) Units() int64 { return int64(t.Amount * t.Precision) } // want `floatprec/scaled strict`
