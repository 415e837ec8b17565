package c

import (
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"github.com/shopspring/decimal"
)

// Attribute hands a budget to Terraform.
func Attribute(budget decimal.Decimal) tftypes.Value {
	return tftypes.NewValue(tftypes.Number, budget.BigFloat()) // want "floatprec/parsed"
}
