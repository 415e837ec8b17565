package c

import (
	"math/big"
)

type Transfer struct {
	To    string
	Units *big.Int
}

// NewTransfer sends an amount of a token that has six decimals.
func NewTransfer(to string, amount float64) Transfer {
	scaled := big.NewFloat(amount * 1_000_000) // want `floatprec/scaled default`
	t := Transfer{To: to, Units: new(big.Int)}
	scaled.Int(t.Units)
	return t
}
