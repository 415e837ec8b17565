package c

import "math/big"

// Amount is a big.Float without its methods.
type Amount big.Float

// Codecs maps a column type to its encoder.
var Codecs = map[string]struct{ Encode func(*Amount) []byte }{
	"numeric": {func(a *Amount) []byte { return []byte((*big.Float)(a).String()) }}, // want "floatprec/ten-digits"
}
