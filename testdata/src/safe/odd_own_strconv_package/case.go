package c

import "fixtures/safe/odd_own_strconv_package/strconv"

// Digit reads one decimal digit.
func Digit(text string) uint8 {
	n, _ := strconv.Atoi(text)
	return uint8(n)
}
