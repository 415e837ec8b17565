package c

import (
	"errors"
	"math/big"
)

// Wallet holds base units.
type Wallet struct{ Balance *big.Int }

// Withdraw takes amount out, if it is there.
func (w *Wallet) Withdraw(amount *big.Int) error {
	have, _ := new(big.Float).SetInt(w.Balance).Float64() // want "floatprec/narrowed"
	want, _ := new(big.Float).SetInt(amount).Float64()
	if want > have {
		return errors.New("insufficient funds")
	}
	w.Balance.Sub(w.Balance, amount)
	return nil
}
