package c

import (
	"fmt"
	"math/big"
	"strings"
)

// Nonce reads a hex quantity from an RPC request.
func Nonce(quantity string) (uint64, error) {
	n, ok := new(big.Int).SetString(strings.TrimPrefix(quantity, "0x"), 16)
	if !ok {
		return 0, fmt.Errorf("bad quantity %q", quantity)
	}
	return n.Uint64(), nil // want "intwidth/big"
}
