package c

import (
	"errors"
	"strconv"
)

func unsigned(text string) (uint64, error) {
	n, err := strconv.ParseInt(text, 0, 0)
	if err != nil || n < 0 {
		return 0, errors.New("not an unsigned number")
	}
	return uint64(n), nil
}

func Unsigned(text string) (uint64, error) { return unsigned(text) }
