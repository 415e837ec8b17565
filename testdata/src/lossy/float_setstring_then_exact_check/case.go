package c

import (
	"encoding/json"
	"fmt"
	"math/big"
)

// Integer reads a JSON number that must be whole. Exponents such as 1e3 are allowed.
func Integer(n json.Number) (*big.Int, error) {
	f, ok := new(big.Float).SetString(string(n)) // want "floatprec/parsed"
	if !ok {
		return nil, fmt.Errorf("%q is not a number", n)
	}
	i, acc := f.Int(nil)
	if acc != big.Exact {
		return nil, fmt.Errorf("%s is not whole", n)
	}
	return i, nil
}
