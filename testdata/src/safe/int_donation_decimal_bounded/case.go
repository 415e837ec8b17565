package c

import (
	"errors"
	"net/url"

	"github.com/shopspring/decimal"
)

var largestGift = decimal.NewFromInt(1_000_000)

// GiftCents reads the amount of the donation form.
func GiftCents(form url.Values) (int64, error) {
	gift, err := decimal.NewFromString(form.Get("amount"))
	if err != nil {
		return 0, err
	}
	if !gift.IsPositive() || gift.GreaterThan(largestGift) {
		return 0, errors.New("amount is out of range")
	}
	return gift.Shift(2).IntPart(), nil
}
