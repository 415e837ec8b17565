package c

import (
	"sort"

	"github.com/shopspring/decimal"
)

// Bid is one offer in an auction.
type Bid struct {
	Bidder string
	Price  decimal.Decimal
}

// Rank puts the highest bid first. Equal bids keep their order of arrival.
func Rank(bids []Bid) {
	sort.SliceStable(bids, func(i, j int) bool {
		left, _ := bids[i].Price.Float64() // want "floatprec/narrowed"
		right, _ := bids[j].Price.Float64()
		return left > right
	})
}
