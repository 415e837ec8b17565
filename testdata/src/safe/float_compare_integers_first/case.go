package c

import (
	"cmp"
	"errors"
	"strconv"
)

// Compare orders two numerals.
func Compare(a, b string) (int, error) {
	x, errX := strconv.ParseInt(a, 10, 64)
	y, errY := strconv.ParseInt(b, 10, 64)
	if errX == nil && errY == nil {
		return cmp.Compare(x, y), nil
	}
	f, errF := strconv.ParseFloat(a, 64)
	g, errG := strconv.ParseFloat(b, 64)
	return cmp.Compare(f, g), errors.Join(errF, errG)
}
