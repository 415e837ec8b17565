package c

import (
	"errors"
	"strconv"
)

func unsigned(text string) (uint64, error) {
	n, err := strconv.ParseInt(text, 0, 0) // want `intwidth/half-range strict`
	if err != nil || n < 0 {
		return 0, errors.New("not an unsigned number")
	}
	return uint64(n), nil
}

// Unsigned converts text, giving zero when it cannot.
func Unsigned(text string) uint64 {
	n, _ := unsigned(text)
	return n
}
