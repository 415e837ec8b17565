package c

import (
	"strconv"
)

// Cell gives a number as a number, and all else as text.
func Cell(text string) any {
	if f, err := strconv.ParseFloat(text, 64); err == nil { // want `intwidth/parsed-float strict`
		return f
	}
	return text
}
