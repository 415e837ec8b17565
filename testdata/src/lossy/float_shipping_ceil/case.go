package c

import (
	"math"
	"net/url"
	"strconv"
)

const centsPerDollar = 100

type Quote struct {
	Carrier string
	FeeUSD  float64
}

// Form is the body of the request that buys the label.
func (q Quote) Form() url.Values {
	scaled := q.FeeUSD * centsPerDollar
	scaled = math.Ceil(scaled) // want `floatprec/scaled default`
	return url.Values{"carrier": {q.Carrier}, "amount": {strconv.Itoa(int(scaled))}}
}
