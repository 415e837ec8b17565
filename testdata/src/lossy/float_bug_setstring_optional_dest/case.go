// Input "18446744073709551617". Wrong: 18446744073709551616. Right: 18446744073709551617.
package setstringoptionaldest

import (
	"errors"
	"math/big"
)

// ReadInto parses a numeral, into dst when the caller has one to reuse.
func ReadInto(dst *big.Float, numeral string) *big.Float {
	if dst == nil {
		dst = new(big.Float)
	}
	if _, ok := dst.SetString(numeral); !ok { // want `floatprec/parsed strict`
		panic("bad numeral")
	}
	return dst
}

// Whole gives the integer that a numeral stands for.
func Whole(numeral string) (*big.Int, error) {
	n, acc := ReadInto(nil, numeral).Int(nil)
	if acc != big.Exact {
		return nil, errors.New("not whole")
	}
	return n, nil
}
