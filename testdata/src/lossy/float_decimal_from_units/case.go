package c

import "github.com/shopspring/decimal"

// Entry is a ledger row. Units counts hundred-millionths of a coin.
type Entry struct {
	Account string
	Units   int64
}

// Coins is the entry's amount in whole coins.
func (e Entry) Coins() decimal.Decimal {
	return decimal.NewFromFloat(float64(e.Units)).Shift(-8) // want "floatprec/integer"
}
