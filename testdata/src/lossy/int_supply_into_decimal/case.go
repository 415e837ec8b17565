package c

import "github.com/shopspring/decimal"

func Supply(units uint64, decimals int32) string {
	return decimal.New(int64(units), -decimals).String() // want `intwidth/sign strict`
}
