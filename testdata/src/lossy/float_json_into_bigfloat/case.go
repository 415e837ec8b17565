package c

import (
	"encoding/json"
	"fmt"
	"math/big"
)

// Reserve decodes a quoted amount from an exchange's reply.
func Reserve(body json.RawMessage) (*big.Float, error) {
	var reserve big.Float
	if err := json.Unmarshal(body, &reserve); err != nil { // want "floatprec/parsed"
		return nil, fmt.Errorf("reserve: %w", err)
	}
	return &reserve, nil
}
