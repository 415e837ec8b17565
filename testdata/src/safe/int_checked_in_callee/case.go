package c

import (
	"fmt"
	"strconv"
)

func bounded(text string, low, high int64) (int64, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, err
	}
	if n < low || n > high {
		return 0, fmt.Errorf("%d is outside %d to %d", n, low, high)
	}
	return n, nil
}

// Nice reads a process priority.
func Nice(text string) (int8, error) {
	n, err := bounded(text, -20, 19)
	if err != nil {
		return 0, err
	}
	return int8(n), nil
}
