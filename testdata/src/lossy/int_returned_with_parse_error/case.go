package c

import (
	"errors"
	"strconv"
)

// Whole converts the float also when the parse has failed.
func Whole(text string) (int64, error) {
	f, err := strconv.ParseFloat(text, 64)
	return int64(f), err // want `intwidth/parsed-float strict`
}

func IsOutOfRange(text string) bool {
	_, err := Whole(text)
	return errors.Is(err, strconv.ErrRange)
}
