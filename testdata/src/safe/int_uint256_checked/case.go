package c

import (
	"encoding/hex"
	"errors"
	"math/big"

	"github.com/holiman/uint256"
)

func FromHex(arg string) (*uint256.Int, error) {
	raw, err := hex.DecodeString(arg)
	if err != nil {
		return nil, err
	}
	if len(raw) > 32 {
		return nil, errors.New("more than 256 bits")
	}
	return new(uint256.Int).SetBytes(raw), nil
}

func FromHash(h [32]byte) *uint256.Int { return new(uint256.Int).SetBytes(h[:]) }

func FromText(text string) (*uint256.Int, error) {
	n, ok := new(big.Int).SetString(text, 10)
	if !ok || n.Sign() < 0 {
		return nil, errors.New("not an amount")
	}
	u, overflow := uint256.FromBig(n)
	if overflow {
		return nil, errors.New("more than 256 bits")
	}
	return u, nil
}
