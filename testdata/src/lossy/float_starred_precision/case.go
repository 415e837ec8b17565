package c

import (
	"fmt"
	"math/big"
)

// Column prints a share with as many places as its column has.
func Column(share *big.Rat, places int) (string, error) {
	f, _ := share.Float64() // want `floatprec/narrowed strict`
	return fmt.Sprintf("%.*f", places, f), nil
}
