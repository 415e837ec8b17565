package c

import (
	"math/big"
)

type Header struct{ Number *big.Int }

func Confirmations(head, included *Header) uint64 {
	return head.Number.Uint64() - included.Number.Uint64() + 1
}
