package c

import (
	"errors"
	"math"
	"strconv"
)

// Larger is the greater of two 32-bit sizes.
func Larger(a, b string) (int64, error) {
	x, errX := strconv.ParseInt(a, 10, 32)
	y, errY := strconv.ParseInt(b, 10, 32)
	if err := errors.Join(errX, errY); err != nil {
		return 0, err
	}
	return int64(math.Max(float64(x), float64(y))), nil
}
