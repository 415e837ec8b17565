package c

import (
	"fmt"
	"math/big"

	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// Decode turns an integer read off the wire into a protocol number.
func Decode(raw any) (tftypes.Value, error) {
	switch n := raw.(type) {
	case int32:
		return tftypes.NewValue(tftypes.Number, big.NewFloat(float64(n))), nil
	case int64:
		return tftypes.NewValue(tftypes.Number, big.NewFloat(float64(n))), nil // want "floatprec/integer"
	case uint64:
		return tftypes.NewValue(tftypes.Number, big.NewFloat(float64(n))), nil // want "floatprec/integer"
	}
	return tftypes.Value{}, fmt.Errorf("%T is not an integer", raw)
}
