package c

import (
	"fmt"
)

// Coins spells an amount of satoshis for a wallet's RPC call.
func Coins(satoshis uint32) string {
	return fmt.Sprintf("%f", float64(satoshis)/1e8) // want `floatprec/minor-units default`
}
