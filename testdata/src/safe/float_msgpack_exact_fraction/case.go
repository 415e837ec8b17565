package c

import (
	"math/big"

	"github.com/vmihailenco/msgpack/v5"
)

// Put sends n as a float only where it is an exact fraction.
func Put(enc *msgpack.Encoder, n *big.Float) error {
	switch f, acc := n.Float64(); {
	case acc == big.Exact && !n.IsInt():
		return enc.EncodeFloat64(f)
	default:
		return enc.EncodeString(n.Text('f', -1))
	}
}
