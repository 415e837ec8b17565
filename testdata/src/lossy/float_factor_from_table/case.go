package c

import "strconv"

var factors = map[string]float64{"JPY": 1, "KWD": 1000, "USD": 100}

// Minor gives an amount in the smallest unit of its currency.
func Minor(amount, currency string) (int64, error) {
	f, err := strconv.ParseFloat(amount, 64)
	if err != nil {
		return 0, err
	}
	return int64(f * factors[currency]), nil // want `floatprec/scaled default`
}
