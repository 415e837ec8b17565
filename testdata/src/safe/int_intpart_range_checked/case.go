package c

import (
	"errors"

	"github.com/shopspring/decimal"
)

// Satoshis converts an amount of bitcoin, dropping dust.
func Satoshis(text string) (int64, error) {
	coins, err := decimal.NewFromString(text)
	if err != nil {
		return 0, err
	}
	units := coins.Shift(8)
	if !units.BigInt().IsInt64() {
		return 0, errors.New("amount is too large")
	}
	return units.IntPart(), nil
}
