package c

import (
	"errors"
	"math"
	"math/big"
)

// Format prints a sample, and refuses one too large to print faithfully.
func Format(sample float64) (string, error) {
	if math.IsNaN(sample) || math.Abs(sample) > 1<<53 {
		return "", errors.New("sample out of range")
	}
	return big.NewFloat(sample).Text('f', -1), nil
}
