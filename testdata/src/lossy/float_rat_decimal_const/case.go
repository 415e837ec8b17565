package c

import "math/big"

// WholeCents reports whether a price is a multiple of one cent.
func WholeCents(price *big.Rat) bool {
	if price.IsInt() {
		return true
	}
	cent := new(big.Rat).SetFloat64(0.01) // want "floatprec/constant"
	return new(big.Rat).Quo(price, cent).IsInt()
}
