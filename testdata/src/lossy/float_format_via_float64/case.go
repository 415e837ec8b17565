package c

import (
	"math/big"
	"strconv"
)

// Flag renders a numeric variable as a command-line flag.
func Flag(name string, value *big.Float) string {
	f, _ := value.Float64() // want "floatprec/narrowed"
	return "--" + name + "=" + strconv.FormatFloat(f, 'f', -1, 64)
}
