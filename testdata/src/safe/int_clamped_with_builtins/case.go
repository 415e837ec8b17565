package c

import "strconv"

// Volume reads a level and holds it to 0 through 100.
func Volume(text string) uint8 {
	level, _ := strconv.Atoi(text)
	return uint8(min(max(level, 0), 100))
}
