package c

import (
	"errors"
	"strconv"
	"time"
)

// Timeout reads a number of seconds.
func Timeout(text string) (time.Duration, error) {
	seconds, err := strconv.ParseFloat(text, 64)
	return time.Duration(seconds * float64(time.Second)), err
}

// Count reads a count that may be written as 1e3.
func Count(text string) (int64, error) {
	f, err := strconv.ParseFloat(text, 64)
	if err != nil || !(f >= 0 && f <= 1e12) {
		return 0, errors.New("bad count")
	}
	return int64(f), nil
}
