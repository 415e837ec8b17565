package c

import "math/big"

var units = map[string]float64{"BTC": 1, "mBTC": 1e-3}

func Coins(count int64, unit string) *big.Rat {
	factor := new(big.Rat).SetFloat64(units[unit]) // want `floatprec/scaled strict`
	return factor.Mul(factor, big.NewRat(count, 1))
}
