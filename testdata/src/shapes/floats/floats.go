// Package floats holds the shapes that real modules use big floats in.
package floats

import (
	"encoding/json"
	"fmt"
	"math/big"
	"time"

	"github.com/shopspring/decimal"
)

type Number struct{ value *big.Float }

func (n Number) String() string { return n.value.String() } // want `floatprec/ten-digits strict`

func (n Number) MarshalText() ([]byte, error) {
	return []byte(n.value.String()), nil // want `floatprec/ten-digits strict`
}

func render(v any) string {
	return big.NewFloat(v.(float64)).Text('f', -1) // want `floatprec/shortest default` `jsonnumber/asserted strict`
}

func Change(before, after any) string { return fmt.Sprintf("%s -> %s", render(before), render(after)) }

func Expiry(stamp json.Number) time.Time {
	seconds, _ := new(big.Float).SetString(stamp.String())        // want `floatprec/parsed strict`
	millis, _ := seconds.Mul(seconds, big.NewFloat(1000)).Int64() // want `intwidth/big strict`
	return time.UnixMilli(millis)
}

func Lift(v any) decimal.Decimal {
	switch v := v.(type) {
	case int:
		return Lift(int64(v))
	case int64:
		return decimal.NewFromInt(v)
	case float64:
		return decimal.NewFromFloat(v) // want `jsonnumber/asserted strict`
	}
	return decimal.Zero
}

func Wei(ether float64) *big.Int {
	wei, _ := new(big.Float).Mul(big.NewFloat(ether), big.NewFloat(1e18)).Int(nil) // want `floatprec/scaled default`
	return wei
}

func Ether(wei *big.Int) float64 {
	ether, _ := new(big.Float).Quo(new(big.Float).SetInt(wei), big.NewFloat(1e18)).Float64() // want `floatprec/narrowed strict`
	return ether
}

//precisionvet:approximate
func Plot(y float64) { points = append(points, y) }

var points []float64

func Points() []float64 { return points }

func Chart(total *big.Int) {
	y, _ := total.Float64()
	Plot(y)
}

func Meant(total *big.Int) float64 {
	y, _ := total.Float64() //precisionvet:ignore floatprec shown on a dashboard
	return y
}

func Survives(n *big.Float) (float64, error) {
	f, _ := n.Float64()
	if big.NewFloat(f).Text('f', -1) != n.Text('f', -1) {
		return 0, fmt.Errorf("%v is not a float64", n)
	}
	return f, nil
}

func Doubled(f float64) *big.Int {
	n, _ := new(big.Float).Mul(big.NewFloat(f), big.NewFloat(2)).Int(nil)
	return n
}

func Pair(text string) (*big.Float, *big.Float) {
	var x, y big.Float
	_, _ = fmt.Sscan(text, &x, &y) // want `floatprec/parsed strict`
	return &x, &y
}

func Residue() *big.Float { return big.NewFloat(1 / (float64(0.1)*3 - 0.3)) }

// A variable keeps the precision that it is given first, so one finding covers each later use.
func Reused(a, b float64, x *big.Float) string {
	var scratch big.Float
	first := scratch.SetFloat64(a).Add(&scratch, x).Text('f', 0) // want `floatprec/receiver default`
	return first + scratch.SetFloat64(b).Add(&scratch, x).Text('f', 0)
}
