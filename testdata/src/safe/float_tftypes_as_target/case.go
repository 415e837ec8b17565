package c

import (
	"math/big"

	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// Digits prints a number attribute.
func Digits(attr tftypes.Value) (string, error) {
	n := big.NewFloat(0)
	if err := attr.As(&n); err != nil {
		return "", err
	}
	return n.Text('f', -1), nil
}
