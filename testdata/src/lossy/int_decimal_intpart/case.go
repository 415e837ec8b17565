package c

import "github.com/shopspring/decimal"

// Cents reads a price and drops what is less than a cent.
func Cents(price string) (int64, error) {
	d, err := decimal.NewFromString(price)
	if err != nil {
		return 0, err
	}
	return d.Shift(2).IntPart(), nil // want "intwidth/big"
}
