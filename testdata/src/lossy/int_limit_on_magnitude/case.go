package c

import (
	"errors"
	"math"
)

func Whole(f float64) (int64, error) {
	if math.Abs(f) > math.MaxInt64 { // want `intwidth/limit strict`
		return 0, errors.New("out of range")
	}
	return int64(f), nil
}
