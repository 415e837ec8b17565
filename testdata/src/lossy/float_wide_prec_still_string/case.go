package c

import (
	"math/big"
	"strconv"
)

// Rows lists balances for a CSV export.
func Rows(balances []*big.Int) [][]string {
	var rows [][]string
	for i, b := range balances {
		wide := new(big.Float).SetPrec(512).SetInt(b)
		rows = append(rows, []string{strconv.Itoa(i), wide.String()}) // want "floatprec/ten-digits"
	}
	return rows
}
