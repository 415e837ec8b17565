package c

import (
	"fmt"
	"math/big"

	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// Threshold reads the number at which an alert fires.
func Threshold(attr tftypes.Value) (float64, error) {
	var n big.Float
	if err := attr.As(&n); err != nil {
		return 0, fmt.Errorf("threshold: %w", err)
	}
	f, _ := n.Float64() // want "floatprec/narrowed"
	return f, nil
}
