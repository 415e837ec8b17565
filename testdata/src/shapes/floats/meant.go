package floats

import (
	"fmt"
	"math/big"
	"reflect"
	"time"

	"github.com/shopspring/decimal"
)

// The functions in this file are meant to deal in floats, so the default level leaves them alone.

func Fold(first float64, rest []float64, step func(a, b decimal.Decimal) decimal.Decimal) float64 {
	total := decimal.NewFromFloat(first)
	for _, f := range rest {
		total = step(total, decimal.NewFromFloat(f))
	}
	result, _ := total.Float64() // want `floatprec/narrowed strict`
	return result
}

func Explain(least *big.Rat) string {
	f, _ := least.Float64() // want `floatprec/narrowed strict`
	return fmt.Sprintf("must be at least %v", f)
}

func Assign(target reflect.Value, r *big.Rat) {
	f, _ := r.Float64()
	target.SetFloat(f)
}

func IsUnset(n *big.Float) bool { return n.String() == "0" }

func Either(v reflect.Value) int {
	var n big.Float
	if v.CanInt() {
		n.SetInt64(v.Int())
	} else {
		n.SetFloat64(v.Float())
	}
	return n.Cmp(big.NewFloat(1))
}

func ToFloat(v any) float64 {
	if n, ok := v.(int64); ok {
		return float64(n) // want `floatprec/integer strict`
	}
	return v.(float64)
}

func Fraction(v any) *big.Rat { return new(big.Rat).SetFloat64(ToFloat(v)) } // want `jsonnumber/asserted strict`

type Sample struct{ value float64 }

func Elapsed(nanoseconds int64) Sample { return Sample{float64(nanoseconds)} }

func (n Sample) Whole() *big.Int {
	whole, _ := big.NewFloat(n.value).Int(nil)
	return whole
}

type Shim struct{ exact *big.Float }

func (s Shim) Exact() *big.Float { return s.exact }

func (s Shim) Value() float64 {
	f, _ := s.exact.Float64() // want `floatprec/narrowed strict`
	return f
}

func Label(name string, index *big.Float) string {
	f, _ := index.Float64() // want `floatprec/narrowed strict`
	return name + "." + fmt.Sprint(int(f))
}

func Period(nanos *big.Rat) time.Duration {
	f, _ := nanos.Float64() // want `floatprec/narrowed strict`
	return time.Duration(f)
}

func Into(amount decimal.Decimal, destination any) {
	switch to := destination.(type) {
	case *float64:
		f, _ := amount.Float64() // want `floatprec/narrowed strict`
		*to = f
	case *string:
		*to = amount.String()
	}
}
