package c

import "math/big"

/*
The lines of this file end in CR LF. The scanner drops each CR from comments
and raw strings, so their text is shorter than the bytes they cover.
*/

// Balance returns a heading and an account's balance.
func Balance(cents int64) (string, *big.Float) {
	return `Balance
in cents`, big.NewFloat( // ledger unit // want "floatprec/integer"
			float64( /* never scaled */ cents), // may be negative
		)
}
