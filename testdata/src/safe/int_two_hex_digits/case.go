package c

import (
	"errors"
	"strconv"
)

// RGB reads a colour written as rrggbb.
func RGB(colour string) (rgb [3]byte, err error) {
	if len(colour) != 6 {
		return rgb, errors.New("want six digits")
	}
	for i := range rgb {
		n, err := strconv.ParseUint(colour[2*i:2*i+2], 16, 64)
		if err != nil {
			return rgb, err
		}
		rgb[i] = byte(n)
	}
	return rgb, nil
}
