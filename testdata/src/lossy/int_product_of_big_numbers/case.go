package c

import "math/big"

type Receipt struct{ Gas, Price *big.Int }

func (r Receipt) cost() *big.Int { return new(big.Int).Mul(r.Gas, r.Price) }

func fees(receipts []Receipt) (all []uint64) {
	for _, r := range receipts {
		all = append(all, r.cost().Uint64()) // want `intwidth/big strict`
	}
	return all
}

func Fees(gas, price int64) []uint64 { return fees([]Receipt{{big.NewInt(gas), big.NewInt(price)}}) }
