package c

import (
	"math/big"
)

type Options struct{ GasPriceGwei float64 }

type Tx struct {
	Gas      uint64
	GasPrice *big.Int
}

func (o Options) Apply(tx *Tx) {
	if o.GasPriceGwei > 0 {
		tx.GasPrice = big.NewInt(int64(o.GasPriceGwei * 1e9)) // want `floatprec/scaled default`
	}
}
