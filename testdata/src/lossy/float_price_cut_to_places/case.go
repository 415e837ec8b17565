package c

// TruncatePrice is there to drop digits, so its fix must not round.
func TruncatePrice(price float64) float64 {
	return float64(int(price*100)) / 100 // want `floatprec/scaled default`
}
