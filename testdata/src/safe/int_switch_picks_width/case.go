package c

import (
	"math"
	"strconv"
)

// Smallest gives a literal the narrowest type that holds it.
func Smallest(literal string) (any, error) {
	n, err := strconv.ParseInt(literal, 0, 64)
	switch {
	case err != nil:
		return nil, err
	case n < 0:
		return n, nil
	case n <= math.MaxUint8:
		return uint8(n), nil
	case n < 1<<16:
		return uint16(n), nil
	}
	return uint64(n), nil
}
