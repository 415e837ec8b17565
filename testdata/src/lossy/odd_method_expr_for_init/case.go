package c

import "math/big"

// Block returns count consecutive identifiers, starting at first.
func Block(first *big.Float, count int) (ids []int64) {
	for f, _ := (*big.Float).Float64(first); len(ids) < count; { // want "floatprec/narrowed"
		ids = append(ids, int64(f)+int64(len(ids)))
	}
	return ids
}
