package c

import "strconv"

func scale(amount string, unit float64) (int64, error) {
	f, err := strconv.ParseFloat(amount, 64)
	if err != nil {
		return 0, err
	}
	return int64(f * unit), nil // want `floatprec/scaled default`
}

func Cents(amount string) (int64, error) { return scale(amount, 100) }
func Mills(amount string) (int64, error) { return scale(amount, 1000) }
