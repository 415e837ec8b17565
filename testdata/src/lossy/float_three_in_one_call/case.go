package c

import (
	"fmt"

	"github.com/shopspring/decimal"
)

func Row(text string) string {
	d := decimal.RequireFromString(text)
	return fmt.Sprintf("%8.2f|%+.2f", d.InexactFloat64(), d.InexactFloat64()) // want `floatprec/narrowed strict` `floatprec/narrowed strict`
}
