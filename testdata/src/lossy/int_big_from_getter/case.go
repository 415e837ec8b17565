package c

import (
	"math/big"

	"fixtures/lossy/int_big_from_getter/ledger"
)

type Balances interface{ Balance(account string) *big.Int }

func report(balances Balances, account string) (int64, error) {
	balance := balances.Balance(account)
	return balance.Int64(), nil // want `intwidth/big strict`
}

func Report(balance string) (int64, error) { return report(ledger.Ledger{"a": balance}, "a") }
