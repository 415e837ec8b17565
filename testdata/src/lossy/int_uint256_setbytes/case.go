package c

import (
	"encoding/hex"
	"strings"

	"github.com/holiman/uint256"
)

// ParseQuantity reads a hexadecimal argument of an RPC call.
func ParseQuantity(arg string) (*uint256.Int, error) {
	raw, err := hex.DecodeString(strings.TrimPrefix(arg, "0x"))
	if err != nil {
		return nil, err
	}
	return new(uint256.Int).SetBytes(raw), nil // want `intwidth/big strict`
}
