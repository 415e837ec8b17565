package c

import (
	"math/big"

	"github.com/shopspring/decimal"
)

const (
	q96    = 1 << 96
	eighth = 0.125
)

// FixedPoint is an eighth of price in Q96, times 10^22.
func FixedPoint(price *big.Float) string {
	out := new(big.Float).SetPrec(1024).Mul(price, big.NewFloat(q96))
	out.Mul(out, big.NewFloat(eighth))
	return out.Mul(out, big.NewFloat(1e22)).Text('f', 0)
}

// Mole is a round count of particles.
func Mole() decimal.Decimal { return decimal.NewFromFloat(1e23) }
