package c

import (
	"encoding/json"
	"errors"
	"math/big"
)

type receipt struct {
	GasUsed  *big.Int `json:"gasUsed"`
	GasPrice *big.Int `json:"effectiveGasPrice"`
}

// FeePaid is the fee of a transaction in wei, as booked to the customer's account.
func FeePaid(reply []byte) (uint64, error) {
	var r receipt
	if err := json.Unmarshal(reply, &r); err != nil {
		return 0, err
	}
	if r.GasUsed == nil || r.GasPrice == nil {
		return 0, errors.New("transaction is pending")
	}
	if !r.GasUsed.IsUint64() || !r.GasPrice.IsUint64() {
		return 0, errors.New("malformed receipt")
	}
	fee := new(big.Int).Mul(r.GasUsed, r.GasPrice)
	return fee.Uint64(), nil // want "intwidth/big"
}
