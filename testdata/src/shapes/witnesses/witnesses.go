// Package witnesses pins witnesses that depend on a type set, a guard or a constant.
package witnesses

import (
	"errors"
	"math"
	"math/big"
	"strconv"
)

func Either[T ~int32 | ~uint32](text string) (T, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	return T(n), err // want `intwidth/narrowed strict: .*2147483648 becomes -2147483648 in the type int32;`
}

func Mixed[T ~int32 | ~uint64](text string) (T, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, err
	}
	return T(n), nil // want `intwidth/narrowed strict: .*2147483648 becomes -2147483648 in the type int32;`
}

func Capped(n int64) (string, error) {
	if n < 0 || n > 1e17 {
		return "", errors.New("out of range")
	}
	return big.NewFloat(float64(n)).Text('f', 0), nil // want `floatprec/integer default: .*9007199254740993 becomes 9007199254740992;`
}

func CappedLow(n int64) (string, error) {
	if n < 0 || n > 1e15 {
		return "", errors.New("out of range")
	}
	return big.NewFloat(float64(n)).Text('f', 0), nil
}

func Above(n int64) string {
	if n < 1<<60 {
		return ""
	}
	return big.NewFloat(float64(n)).Text('f', 0) // want `floatprec/integer default: .*9223372036854775807 becomes 9223372036854775808;`
}

func TwoToThe63() string {
	x := 9223372036854775808.0
	return big.NewFloat(x).Text('f', -1) // want `floatprec/shortest default: .*9223372036854775808 becomes 9223372036854776000;`
}

func Tenth() string { return big.NewFloat(0.1).Text('f', 30) } // want `floatprec/constant default: .*0\.1 becomes 0\.100000000000000005551115123126;`

var offset = uint32(math.Pow10(11)) // want `floatprec/power default: .*100000000000 becomes an arbitrary number;`

func Shifted(n uint32) uint32 { return n + offset }

func Between(price float64) int64 {
	if price < 34 || price > 56 {
		return 0
	}
	return int64(price * 100) // want `floatprec/scaled default: .*34\.05 becomes 3404, not 3405;`
}

func Listed(text string) (uint8, error) {
	n, err := strconv.Atoi(text)
	if !map[int]bool{1: true, 2: true}[n] {
		return 0, err
	}
	return uint8(n), nil
}
