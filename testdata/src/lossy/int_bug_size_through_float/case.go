// Input "9007199254740993", 1. Wrong: 9007199254740992. Right: 9007199254740993.
package sizethroughfloat

import (
	"errors"
	"math"
	"strconv"
)

// Size multiplies a numeral by its unit.
func Size(numeral string, unit uint64) (uint64, error) {
	f, err := strconv.ParseFloat(numeral, 64)
	if err != nil {
		return 0, err
	}
	f *= float64(unit)
	if f >= math.MaxUint64 {
		return 0, errors.New("too large")
	}
	return uint64(f), nil // want `intwidth/parsed-float strict`
}
