// Input 500, "m". Wrong: "0.5000000000000000104". Right: "0.5". The original also parses at
// 64 bits, which is reported.
package milliconstantbigfloat

import "math/big"

const thousandth = 0.001

// Quantity applies a unit suffix to a number.
func Quantity(n int64, suffix string) string {
	var factor big.Float
	switch suffix {
	case "m":
		factor.SetFloat64(thousandth) // want `floatprec/constant default`
	case "k":
		factor.SetUint64(1000)
	default:
		factor.SetUint64(1)
	}
	x := new(big.Float).SetInt64(n)
	return x.Mul(x, &factor).Text('g', -1)
}
