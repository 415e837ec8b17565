package c

import (
	"errors"
	"math"
)

// Whole drops the fraction of a float.
func Whole(f float64) (int64, error) {
	if f < math.MinInt64 || f >= math.MaxInt64 {
		return 0, errors.New("out of range")
	}
	return int64(f), nil
}
