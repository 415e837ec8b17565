package money

import "math/big"

// Zero is an empty amount.
func Zero() *big.Float { return big.NewFloat(0) }
