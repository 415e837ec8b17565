package c

import (
	"fmt"
	"math/big"
)

// Distinct drops repeated serial numbers and keeps the order of the rest.
func Distinct(serials []*big.Int) ([]*big.Int, error) {
	seen := map[float64]bool{}
	var out []*big.Int
	for i, s := range serials {
		if s == nil {
			return nil, fmt.Errorf("serial %d is missing", i)
		}
		key, _ := s.Float64() // want "floatprec/narrowed"
		if !seen[key] {
			seen[key] = true
			out = append(out, s)
		}
	}
	return out, nil
}
