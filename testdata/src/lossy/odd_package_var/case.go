package c

import "math/big"

// Ceiling is declared before the value it is made from.
var (
	Ceiling, Unit = big.NewFloat(float64(ceiling)), "bytes" // want "floatprec/integer"

	ceiling int64 = 1<<60 + 1
)

// Parsers maps a column type to the function that lifts its values.
var Parsers = map[string]func(int64) *big.Float{
	"bigint": func(n int64) *big.Float { return big.NewFloat(float64(n)) }, // want "floatprec/integer"
}
