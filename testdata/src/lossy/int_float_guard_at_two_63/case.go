package c

import (
	"errors"
	"math"
	"strconv"
)

// Offset reads an offset, which some clients write as 12.0 or 1e3.
func Offset(text string) (int64, error) {
	f, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, err
	}
	if f > math.MaxInt64 || f < math.MinInt64 { // want `intwidth/limit strict`
		return 0, errors.New("offset out of range")
	}
	return int64(f), nil // want `intwidth/parsed-float strict`
}
