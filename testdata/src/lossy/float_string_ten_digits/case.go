package c

import (
	"encoding/json"
	"math/big"
)

// Literal turns the result of a built-in function into a number literal.
func Literal(result float64) json.Number {
	return json.Number(big.NewFloat(result).String()) // want "floatprec/shortest" "floatprec/ten-digits"
}
