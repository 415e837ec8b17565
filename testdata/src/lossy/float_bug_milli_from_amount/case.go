// Input "2.01". Wrong: 2009. Right: 2010.
package millifromamount

import "strconv"

// Milli is an amount in thousandths of the currency.
type Milli int64

// FromAmount scales an amount in major units.
func FromAmount(amount float64) Milli { return Milli(amount * 1000) } // want `floatprec/scaled default`

// Booked reads the amount of a bank transaction.
func Booked(text string, debit bool) (Milli, error) {
	amount, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, err
	}
	if debit {
		amount = -amount
	}
	return FromAmount(amount), nil
}
