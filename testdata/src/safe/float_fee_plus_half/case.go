package c

import (
	"errors"
)

func FeeCents(fee float64) (int64, error) {
	if fee < 0 || fee > 1e9 {
		return 0, errors.New("fee out of range")
	}
	return int64(fee*100 + 0.5), nil
}
