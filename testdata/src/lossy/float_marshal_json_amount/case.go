package c

import (
	"encoding/json"

	"github.com/shopspring/decimal"
)

// Amount is a sum of money that appears in JSON as a bare number.
type Amount struct {
	value decimal.Decimal
}

// MarshalJSON implements json.Marshaler.
func (a Amount) MarshalJSON() ([]byte, error) {
	f, _ := a.value.Float64() // want "floatprec/narrowed"
	return json.Marshal(f)
}
