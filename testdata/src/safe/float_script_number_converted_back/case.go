package c

import (
	"math"
	"math/big"
)

// ToScript hands an integer to the script engine: as a number if that is exact, else as text.
func ToScript(n *big.Int) any {
	f, _ := new(big.Float).SetInt(n).Float64()
	if math.Abs(f) < 1<<53 {
		if back, _ := big.NewFloat(f).Int(nil); back.Cmp(n) == 0 {
			return f
		}
	}
	return n.String()
}
