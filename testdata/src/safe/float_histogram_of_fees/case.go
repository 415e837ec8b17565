package c

import "github.com/shopspring/decimal"

// Histogram counts observations in buckets.
type Histogram interface{ Observe(float64) }

// Collect sums fees and records their spread.
func Collect(fees []decimal.Decimal, feeHistogram Histogram) decimal.Decimal {
	var total decimal.Decimal
	for _, fee := range fees {
		feeHistogram.Observe(fee.InexactFloat64())
		total = total.Add(fee)
	}
	return total
}
