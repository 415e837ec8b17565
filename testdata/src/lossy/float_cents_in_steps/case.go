package c

import "fmt"

func Dollars(cents int64) string {
	amount := float32(cents) // want `floatprec/minor-units default`
	amount /= 100
	return fmt.Sprintf("%.2f", amount)
}
