package c

import (
	"encoding/json"

	"github.com/shopspring/decimal"
)

// Lots is the number of whole lots in an order.
func Lots(body []byte) (int64, error) {
	var order struct{ Quantity decimal.Decimal }
	if err := json.Unmarshal(body, &order); err != nil {
		return 0, err
	}
	return order.Quantity.IntPart(), nil // want "intwidth/big"
}
