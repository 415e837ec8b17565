package c

import (
	"errors"
	"math"
	"math/big"
)

// Cell is the text that a spreadsheet export holds for v.
func Cell(v float64) (string, error) {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return "", errors.New("not a finite number")
	}
	var n big.Float
	n.SetFloat64(v) // want "floatprec/shortest"
	return n.Text('f', -1), nil
}
