package c

import "github.com/shopspring/decimal"

// Accrue applies one second of interest.
func Accrue(debt decimal.Decimal) decimal.Decimal {
	return debt.Mul(decimal.NewFromFloat(1.000000001547125957863212448)) // want "floatprec/constant"
}
