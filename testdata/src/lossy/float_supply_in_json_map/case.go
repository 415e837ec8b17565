package c

import (
	"encoding/json"
	"io"
	"math/big"
)

// WriteSupply answers a request for a token's supply.
func WriteSupply(w io.Writer, symbol string, supply *big.Int) error {
	total, _ := supply.Float64() // want "floatprec/narrowed"
	return json.NewEncoder(w).Encode(map[string]any{"symbol": symbol, "total": total})
}
