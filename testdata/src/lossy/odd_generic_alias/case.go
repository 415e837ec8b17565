package c

import "math/big"

// Number is the type that callers see.
type Number = big.Float

type cell[T any] struct{ Value T }

// Counter holds a signed count of either width.
type Counter[T ~int32 | ~int64] = cell[T]

// Lift turns a count into a Number.
func Lift[T ~int32 | ~int64](c Counter[T]) *Number {
	return big.NewFloat(float64(c.Value)) // want "floatprec/integer"
}
