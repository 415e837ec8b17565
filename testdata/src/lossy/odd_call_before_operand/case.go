package c

import (
	"math/big"
	"strings"
)

type Entry struct {
	Kind, Name string
	Size       uint64
}

// Parse reads the fields of a line in their order.
func Parse(line string) (Entry, error) {
	next := func() (field string) {
		field, line, _ = strings.Cut(line, " ")
		return field
	}
	return Entry{next(), next(), number(next()).Uint64()}, nil // want `intwidth/big strict`
}

func number(digits string) *big.Int {
	n, _ := new(big.Int).SetString(digits, 10)
	return n
}
