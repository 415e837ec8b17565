package c

import (
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
)

// Encode writes a number that came off the wire.
func Encode(wire float64) ([]byte, error) {
	v := cty.NumberFloatVal(wire) // want "floatprec/shortest"
	v.AsBigFloat().SetPrec(512)
	return ctyjson.Marshal(v, cty.Number)
}
