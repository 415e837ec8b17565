package c

import (
	"fmt"
	"math/big"
)

type Tx struct{ Wei *big.Int }

func (tx Tx) Deposit() (uint64, error) {
	value := tx.Wei
	if !value.IsUint64() {
		return 0, fmt.Errorf("%v wei is too much", value)
	}
	return value.Uint64(), nil
}
