// Input "2112.33", 2. Wrong: 211232. Right: 211233.
// The width is ample, but the binary fraction lies below the decimal one and Int cuts.
// The original line is reported, but only for its math.Pow10.
package wideparsetruncated

import "math/big"

// Unscaled reads a decimal numeral as an integer with the given places.
func Unscaled(text string, places int64) (*big.Int, error) {
	x, _, err := big.ParseFloat(text, 10, 127, big.ToNearestEven) // want `floatprec/scaled default`
	if err != nil {
		return nil, err
	}
	ten := new(big.Int).Exp(big.NewInt(10), big.NewInt(places), nil)
	n, _ := x.Mul(x, new(big.Float).SetInt(ten)).Int(nil)
	return n, nil
}
