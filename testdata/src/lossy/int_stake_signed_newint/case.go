package c

import (
	"math/big"
)

type Validator struct {
	Name     string
	StakeWei uint64
}

func TotalStake(set []Validator) *big.Int {
	total := new(big.Int)
	for _, v := range set {
		total.Add(total, big.NewInt(int64(v.StakeWei))) // want `intwidth/sign default`
	}
	return total
}
