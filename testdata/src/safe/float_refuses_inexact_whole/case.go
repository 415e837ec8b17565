package c

import (
	"fmt"
	"math/big"

	"github.com/zclconf/go-cty/cty"
)

// Weight reads the weight attribute.
func Weight(v cty.Value) (float32, error) {
	n := v.AsBigFloat()
	w, acc := n.Float32()
	if n.IsInt() && acc != big.Exact {
		return 0, fmt.Errorf("weight %s does not fit", n.Text('f', 0))
	}
	return w, nil
}
