package c

import "strconv"

// Slot reads a slot number. One unsigned comparison checks both ends.
func Slot(text string) (uint8, bool) {
	if n, err := strconv.Atoi(text); err == nil && uint(n) < 64 {
		return uint8(n), true
	}
	return 0, false
}
