package c

import "math/big"

const bits = 512

// Bounds parses both ends of a range.
func Bounds(low string, high []byte) (*big.Float, *big.Float, error) {
	from, _, err := big.ParseFloat(low, 10, bits, big.ToNearestEven)
	if err != nil {
		return nil, nil, err
	}
	var to big.Float
	to.SetPrec(bits)
	if err := to.UnmarshalText(high); err != nil {
		return nil, nil, err
	}
	return from, &to, nil
}
