package chain

import (
	"math/big"
)

// Transaction has the shape of go-ethereum's.
type Transaction struct{ value *big.Int }

func NewTransaction(value *big.Int) *Transaction { return &Transaction{value} }

// Value is the amount of ether, in wei.
func (tx *Transaction) Value() *big.Int { return new(big.Int).Set(tx.value) }
