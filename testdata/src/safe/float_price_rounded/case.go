package c

import (
	"math"
)

type Item struct {
	Price float64
	Qty   int64
}

func TotalCents(items []Item) (total int64) {
	for _, it := range items {
		each := math.Round(it.Price * 100)
		total += int64(each) * it.Qty
	}
	return total
}
