package c

import (
	"errors"

	"github.com/shopspring/decimal"
)

func Mantissa(text string) (int64, error) {
	d, err := decimal.NewFromString(text)
	if err != nil {
		return 0, err
	}
	if !d.Coefficient().IsInt64() {
		return 0, errors.New("too many digits")
	}
	return d.CoefficientInt64(), nil
}
