package c

import (
	"errors"

	"fixtures/lossy/int_tx_value_uint64/chain"
)

type Deposit struct {
	From      string
	AmountWei uint64
}

func Credit(from string, tx *chain.Transaction) (*Deposit, error) {
	if tx.Value().Sign() <= 0 {
		return nil, errors.New("nothing was sent")
	}
	return &Deposit{From: from, AmountWei: tx.Value().Uint64()}, nil // want `intwidth/big default`
}
