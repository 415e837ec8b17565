package c

import (
	"fmt"
	"math/big"

	"fixtures/safe/float_subpackage_wide_receiver/sub"
)

// Adjust adds a whole correction to a numeral.
func Adjust(numeral string, correction *big.Int) (string, error) {
	n, ok := sub.New().SetString(numeral)
	if !ok {
		return "", fmt.Errorf("bad number %q", numeral)
	}
	return n.Add(n, sub.New().SetInt(correction)).Text('f', -1), nil
}
