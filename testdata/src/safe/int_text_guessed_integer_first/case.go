package c

import (
	"strconv"
)

// Cell gives a number as a number, and all else as text.
func Cell(text string) any {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return n
	}
	if f, err := strconv.ParseFloat(text, 64); err == nil {
		return f
	}
	return text
}
