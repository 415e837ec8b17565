package ledger

import "math/big"

// A Ledger holds balances in the smallest unit.
type Ledger map[string]string

func (l Ledger) Balance(account string) *big.Int {
	balance, _ := new(big.Int).SetString(l[account], 10)
	return balance
}
