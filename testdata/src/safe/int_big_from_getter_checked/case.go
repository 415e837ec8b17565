package c

import (
	"errors"
	"math/big"

	"fixtures/safe/int_big_from_getter_checked/ledger"
)

type Balances interface{ Balance(account string) *big.Int }

func report(balances Balances, account string) (int64, error) {
	balance := balances.Balance(account)
	if !balance.IsInt64() {
		return 0, errors.New("too large")
	}
	return balance.Int64(), nil
}

func Report(balance string) (int64, error) { return report(ledger.Ledger{"a": balance}, "a") }
