package c

import "strconv"

func Signed(digits string, sign int64) (int64, error) {
	n, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		return 0, err
	}
	return n * sign, nil // want `intwidth/product strict`
}
