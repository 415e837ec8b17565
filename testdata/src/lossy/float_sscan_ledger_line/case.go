package c

import (
	"fmt"
	"math/big"
)

// ParseLine reads "account amount".
func ParseLine(line string) (string, *big.Float, error) {
	var account string
	amount := new(big.Float)
	if _, err := fmt.Sscan(line, &account, amount); err != nil { // want "floatprec/parsed"
		return "", nil, err
	}
	return account, amount, nil
}
