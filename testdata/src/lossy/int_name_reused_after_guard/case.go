package c

import (
	"errors"
	"strconv"
)

// Route reads a prefix length and a metric.
func Route(prefix, metric string) (bits, cost uint8, err error) {
	n, err := strconv.Atoi(prefix)
	if err != nil || n < 0 || n > 128 {
		return 0, 0, errors.New("bad prefix length")
	}
	bits = uint8(n)
	if n, err = strconv.Atoi(metric); err != nil {
		return 0, 0, errors.New("bad metric")
	}
	return bits, uint8(n), nil // want "intwidth/narrowed"
}
