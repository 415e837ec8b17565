package c

import (
	"encoding/json"
	"math/big"
)

// Number is a JSON number of any size.
type Number struct{ Value *big.Float }

// MarshalJSON takes the short way where a float64 holds the value.
func (n Number) MarshalJSON() ([]byte, error) {
	f, acc := n.Value.Float64() // want "floatprec/shortest"
	if acc != big.Exact {
		return []byte(n.Value.Text('f', -1)), nil
	}
	return json.Marshal(f)
}
