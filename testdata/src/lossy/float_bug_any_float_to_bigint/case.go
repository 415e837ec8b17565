// Input: the JSON number 9007199254740993, decoded by the caller. Wrong: 9007199254740992
// and no error. Right: that number, or an error.
package anyfloattobigint

import (
	"errors"
	"math/big"
)

// IntArgument converts a loose value for a 256-bit contract parameter.
func IntArgument(arg any) (*big.Int, error) {
	if n, ok := arg.(*big.Int); ok {
		return n, nil
	}
	if f, ok := arg.(float64); ok {
		n, acc := big.NewFloat(f).Int(nil) // want `jsonnumber/asserted strict`
		if acc != big.Exact {
			return nil, errors.New("not a whole number")
		}
		return n, nil
	}
	return nil, errors.New("unsupported argument")
}
