// Package chains uses the number types of blockchain clients.
package chains

import (
	"strconv"

	sdkmath "cosmossdk.io/math"
	"github.com/holiman/uint256"
)

func Nonce(text string) (uint64, error) {
	n, err := uint256.FromDecimal(text)
	if err != nil {
		return 0, err
	}
	return n.Uint64(), nil // want `intwidth/big strict`
}

func Balance(wei *uint256.Int) string {
	return strconv.FormatFloat(wei.Float64(), 'f', -1, 64) // want `floatprec/narrowed default`
}

func Supply(wei *uint256.Int) (float64, error) {
	return wei.Float64(), nil // want `floatprec/narrowed default`
}

func Richer(a, b sdkmath.LegacyDec) bool {
	return a.MustFloat64() > b.MustFloat64() // want `floatprec/narrowed default`
}

func Stake(tokens sdkmath.LegacyDec) (float64, error) {
	return tokens.Float64() // want `floatprec/narrowed default`
}

func Share(part, all sdkmath.LegacyDec) float64 { return part.Quo(all).MustFloat64() } // want `floatprec/narrowed strict`
