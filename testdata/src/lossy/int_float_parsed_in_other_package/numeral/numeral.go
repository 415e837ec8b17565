package numeral

import (
	"strconv"
	"strings"
)

// Parse takes commas between the digits.
func Parse(text string) float64 {
	f, _ := strconv.ParseFloat(strings.ReplaceAll(text, ",", ""), 64)
	return f
}
