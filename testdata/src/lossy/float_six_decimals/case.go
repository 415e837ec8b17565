package c

import "fmt"

// Argument spells an amount for a contract that takes eight decimals.
func Argument(amount float64) string { return fmt.Sprintf("%f", amount) } // want `floatprec/six-digits strict`
