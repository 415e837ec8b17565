package c

import (
	"strconv"
)

// Gain reads a float32.
func Gain(text string) (float32, error) {
	f, err := strconv.ParseFloat(text, 32)
	return float32(f), err
}

// Field writes a float32.
func Field(gain float32) string {
	return strconv.FormatFloat(float64(gain), 'f', -1, 32)
}
