package c

import (
	"fmt"
	"math/big"

	"github.com/holiman/uint256"
)

type Genesis struct{ Balances map[string]*uint256.Int }

func (g *Genesis) Fund(address, amount string) error {
	n, ok := new(big.Int).SetString(amount, 0)
	if !ok || n.Sign() < 0 {
		return fmt.Errorf("bad amount %q", amount)
	}
	balance, _ := uint256.FromBig(n) // want `intwidth/big strict`
	if g.Balances == nil {
		g.Balances = map[string]*uint256.Int{}
	}
	g.Balances[address] = balance
	return nil
}
