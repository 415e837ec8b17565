package c

import (
	"math/big"

	"github.com/vmihailenco/msgpack/v5"
)

// WriteNumber sends n to a plugin in the smallest form that holds it.
func WriteNumber(enc *msgpack.Encoder, n *big.Float) error {
	if i, acc := n.Int64(); acc == big.Exact {
		return enc.EncodeInt(i)
	}
	if f, acc := n.Float64(); acc == big.Exact { // want "floatprec/shortest"
		return enc.EncodeFloat64(f)
	}
	return enc.EncodeString(n.Text('f', -1))
}
