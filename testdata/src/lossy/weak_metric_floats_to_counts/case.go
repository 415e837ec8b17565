package c

import "github.com/go-viper/mapstructure/v2"

// Usage is billed in whole units.
type Usage struct{ Bytes, Calls int64 }

// FromGauges reads usage from a scrape.
func FromGauges(gauges map[string]float64) (Usage, error) {
	var u Usage
	if err := mapstructure.WeakDecode(gauges, &u); err != nil { // want "mapstructweak/fraction default"
		return Usage{}, err
	}
	return u, nil
}
