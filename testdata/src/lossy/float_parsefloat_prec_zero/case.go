package c

import (
	"fmt"
	"math/big"

	"github.com/zclconf/go-cty/cty"
)

// Literal is the value of a number token.
func Literal(token string) (cty.Value, error) {
	n, _, err := big.ParseFloat(token, 10, 0, big.ToNearestEven) // want "floatprec/parsed"
	if err != nil {
		return cty.NilVal, fmt.Errorf("bad number %q: %w", token, err)
	}
	return cty.NumberVal(n), nil
}
