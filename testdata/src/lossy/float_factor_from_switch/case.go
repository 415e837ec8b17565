package c

import (
	"fmt"
	"strconv"
)

func Stake(amount, denomination string) (string, error) {
	unit := 1.0
	switch denomination {
	case "atom":
		unit = 1e6
	case "milliatom":
		unit = 1e3
	}
	f, err := strconv.ParseFloat(amount, 64)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%duatom", uint64(f*unit)), nil // want `floatprec/scaled default`
}
