package c

import (
	"fmt"
	"log"
	"math/big"
)

// CheckLimit refuses an amount over the limit.
func CheckLimit(amount, limit *big.Float) error {
	if amount.Cmp(limit) > 0 {
		log.Printf("refusing about %s", amount.String())
		return fmt.Errorf("%s is over the limit of %s", amount.String(), limit.String())
	}
	return nil
}
