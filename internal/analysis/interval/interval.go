// Package interval is arithmetic on ranges of integers of any size.
//
// For a float or a big number with a fraction, an interval bounds its integer part.
package interval

import (
	"fmt"
	"math/big"
)

// An Interval is the integers from Lo to Hi inclusive. The zero value is empty.
// Bounds are shared, and never modified.
type Interval struct{ Lo, Hi *big.Int }

var (
	zero = new(big.Int)
	one  = big.NewInt(1)

	// These stand for the infinities, and lie past every float64.
	top    = new(big.Int).Lsh(one, 1100)
	bottom = new(big.Int).Neg(top)
)

// Common intervals.
var (
	Empty   = Interval{}
	All     = Interval{bottom, top}
	Natural = Interval{zero, top}
	Int64   = Signed(64)
	Uint64  = Unsigned(64)

	// Float64 holds the integers around zero that a float64 keeps without a gap.
	Float64 = Of(-1<<53, 1<<53)
)

// New returns the interval from lo to hi, which is empty if they are out of order.
func New(lo, hi *big.Int) Interval {
	if lo.Cmp(hi) > 0 {
		return Empty
	}
	clamp := func(n *big.Int) *big.Int { return least(greatest(n, bottom), top) }
	return Interval{clamp(lo), clamp(hi)}
}

// Of is New for machine integers.
func Of(lo, hi int64) Interval { return New(big.NewInt(lo), big.NewInt(hi)) }

// Point holds only n.
func Point(n *big.Int) Interval { return New(n, n) }

// AtMost holds n and everything below it.
func AtMost(n *big.Int) Interval { return New(least(n, bottom), n) }

// AtLeast holds n and everything above it.
func AtLeast(n *big.Int) Interval { return New(n, greatest(n, top)) }

// Unsigned is the range of an unsigned integer of so many bits.
func Unsigned(bits int) Interval {
	if known, ok := machineUnsigned[bits]; ok {
		return known
	}
	return unsigned(bits)
}

func unsigned(bits int) Interval {
	limit := new(big.Int).Lsh(one, uint(min(max(bits, 0), top.BitLen())))
	return New(zero, limit.Sub(limit, one))
}

// Signed is the range of a signed integer of so many bits.
func Signed(bits int) Interval {
	if known, ok := machineSigned[bits]; ok {
		return known
	}
	return signed(bits)
}

func signed(bits int) Interval {
	hi := unsigned(bits - 1).Hi
	return New(new(big.Int).Not(hi), hi)
}

// The evaluator asks for these at every step.
var (
	machineUnsigned = map[int]Interval{8: unsigned(8), 16: unsigned(16), 32: unsigned(32), 64: unsigned(64)}
	machineSigned   = map[int]Interval{8: signed(8), 16: signed(16), 32: signed(32), 64: signed(64)}
)

// IsEmpty reports whether a holds nothing.
func (a Interval) IsEmpty() bool { return a.Lo == nil }

// Single returns the only value in a, if there is just one and it fits an int64.
func (a Interval) Single() (int64, bool) {
	if a.IsEmpty() || a.Lo.Cmp(a.Hi) != 0 || !a.Lo.IsInt64() {
		return 0, false
	}
	return a.Lo.Int64(), true
}

// Has reports whether a holds n.
func (a Interval) Has(n *big.Int) bool { return Point(n).Within(a) }

// Within reports whether b holds all of a.
func (a Interval) Within(b Interval) bool {
	return a.IsEmpty() || !b.IsEmpty() && a.Lo.Cmp(b.Lo) >= 0 && a.Hi.Cmp(b.Hi) <= 0
}

// Union is the least interval that holds both.
func (a Interval) Union(b Interval) Interval {
	switch {
	case a.IsEmpty():
		return b
	case b.IsEmpty():
		return a
	}
	return Interval{least(a.Lo, b.Lo), greatest(a.Hi, b.Hi)}
}

// Meet is what both hold.
func (a Interval) Meet(b Interval) Interval {
	if a.IsEmpty() || b.IsEmpty() {
		return Empty
	}
	return New(greatest(a.Lo, b.Lo), least(a.Hi, b.Hi))
}

// Without takes n out of a, which is possible only at an end.
func (a Interval) Without(n *big.Int) Interval {
	switch {
	case a.IsEmpty():
		return a
	case a.Lo.Cmp(n) == 0:
		return New(new(big.Int).Add(n, one), a.Hi)
	case a.Hi.Cmp(n) == 0:
		return New(a.Lo, new(big.Int).Sub(n, one))
	}
	return a
}

// Wrap is the range of a after it is stored in a type that holds limits.
func (a Interval) Wrap(limits Interval) Interval {
	if a.Within(limits) {
		return a
	}
	return limits
}

func (a Interval) String() string {
	if a.IsEmpty() {
		return "[]"
	}
	return fmt.Sprintf("[%v, %v]", a.Lo, a.Hi)
}

func least(a, b *big.Int) *big.Int {
	if a.Cmp(b) <= 0 {
		return a
	}
	return b
}

func greatest(a, b *big.Int) *big.Int {
	if a.Cmp(b) >= 0 {
		return a
	}
	return b
}
