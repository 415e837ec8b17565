package c

import "github.com/go-viper/mapstructure/v2"

// Totals widens each counter.
type Totals struct {
	Sent   int64
	Lost   float64
	Resent string
}

// FromCounters reads 32-bit counters, which every field holds exactly.
func FromCounters(counters map[string]uint32) (t Totals, err error) {
	err = mapstructure.WeakDecode(counters, &t)
	return t, err
}
