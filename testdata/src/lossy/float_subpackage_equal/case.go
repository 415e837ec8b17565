package c

import (
	"math/big"

	"fixtures/lossy/float_subpackage_equal/sub"
)

// Reconciled reports whether the books agree with the chain.
func Reconciled(booked, onChain *big.Int) bool {
	return sub.Quantity(booked) == sub.Quantity(onChain)
}
