package c

import "math/big"

// Restore reads a checkpointed total.
func Restore(saved []byte) (*big.Float, error) {
	total := big.NewFloat(0) // want "floatprec/receiver"
	if err := total.GobDecode(saved); err != nil {
		return nil, err
	}
	return total, nil
}
