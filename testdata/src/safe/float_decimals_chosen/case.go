package c

import "fmt"

func Argument(amount float64) string { return fmt.Sprintf("%.8f", amount) }
