package c

import (
	"math"
	"strconv"
)

// Debit is the size of a signed ledger movement.
func Debit(field string) (int64, error) {
	amount, err := strconv.ParseInt(field, 10, 64)
	if err != nil {
		return 0, err
	}
	return int64(math.Abs(float64(amount))), nil // want "intwidth/through-float"
}
