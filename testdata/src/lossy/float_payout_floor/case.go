package c

import (
	"fmt"
	"maps"
	"math"
	"slices"
)

type Payout struct {
	Seller  string
	Kopecks uint64
}

// Payouts lists what is owed to each seller.
func Payouts(balances map[string]float64) ([]Payout, error) {
	var out []Payout
	for _, seller := range slices.Sorted(maps.Keys(balances)) {
		balance := balances[seller]
		if balance < 0 {
			return nil, fmt.Errorf("%s is overdrawn", seller)
		}
		out = append(out, Payout{seller, uint64(math.Floor(100 * balance))}) // want `floatprec/scaled default`
	}
	return out, nil
}
