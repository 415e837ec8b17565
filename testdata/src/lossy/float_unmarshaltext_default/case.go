package c

import (
	"fmt"
	"math/big"
)

// Quota is a limit read from a configuration file.
type Quota struct {
	Limit *big.Float
}

// UnmarshalText accepts a number, or the word "unlimited".
func (q *Quota) UnmarshalText(text []byte) error {
	if string(text) == "unlimited" {
		q.Limit = nil
		return nil
	}
	var limit big.Float
	if err := limit.UnmarshalText(text); err != nil { // want "floatprec/parsed"
		return fmt.Errorf("quota: %w", err)
	}
	q.Limit = &limit
	return nil
}
