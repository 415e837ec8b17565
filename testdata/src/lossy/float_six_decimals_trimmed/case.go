package c

import (
	"fmt"
	"strings"
)

func Quantity(amount float64) string {
	return strings.TrimRight(strings.TrimRight(fmt.Sprintf("%f", amount), "0"), ".") // want `floatprec/six-digits strict`
}
