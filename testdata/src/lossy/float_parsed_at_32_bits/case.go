package c

import (
	"strconv"
)

// Rate reads an exchange rate.
func Rate(text string) (float64, error) {
	return strconv.ParseFloat(text, 32) // want `floatprec/single strict`
}

// Field writes a quantity for an order form.
func Field(quantity float64) string {
	return strconv.FormatFloat(quantity, 'f', -1, 32) // want `floatprec/single strict`
}
