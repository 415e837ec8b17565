package c

import "math/big"

// Account keeps a running balance.
type Account struct {
	owner   string
	balance *big.Float
}

// Open starts an empty account.
func Open(owner string) *Account {
	return &Account{owner: owner, balance: big.NewFloat(0)} // want "floatprec/receiver"
}

// Credit adds to the balance.
func (a *Account) Credit(amount *big.Float) {
	a.balance.Add(a.balance, amount)
}

// Statement prints the balance to the cent.
func (a *Account) Statement() string {
	return a.owner + ": " + a.balance.Text('f', 2)
}
