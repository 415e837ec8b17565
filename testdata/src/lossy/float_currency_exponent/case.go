package c

import (
	"fmt"
	"math"
)

var exponents = map[string]int{"JPY": 0, "EUR": 2, "KWD": 3}

type Money struct {
	Minor    int64
	Currency string
}

func New(amount float64, currency string) (Money, error) {
	exp, ok := exponents[currency]
	if !ok {
		return Money{}, fmt.Errorf("unknown currency %q", currency)
	}
	factor := math.Pow10(exp)
	return Money{Minor: int64(amount * factor), Currency: currency}, nil // want `floatprec/scaled default`
}
