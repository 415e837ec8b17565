package c

import "math"

func larger(arguments []any) float64 { return math.Max(arguments[0].(float64), arguments[1].(float64)) }

// Size has one conversion, which two assertions lead to.
func Size(arguments []any) (int64, error) {
	return int64(math.Ceil(larger(arguments))), nil // want `jsonnumber/asserted strict`
}

func Larger(arguments []any) (int64, error) {
	a, _ := arguments[0].(float64)
	b, _ := arguments[1].(float64)
	return int64(math.Max(a, b)), nil // want `jsonnumber/asserted strict`
}
