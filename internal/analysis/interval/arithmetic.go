package interval

import "math/big"

// corners applies an operation that is monotonic in each operand.
func corners(a, b Interval, op func(z, x, y *big.Int) *big.Int) Interval {
	if a.IsEmpty() || b.IsEmpty() {
		return Empty
	}
	var out Interval
	for _, x := range [...]*big.Int{a.Lo, a.Hi} {
		for _, y := range [...]*big.Int{b.Lo, b.Hi} {
			out = out.Union(Point(op(new(big.Int), x, y)))
		}
	}
	return out
}

// Add is the range of a + b.
func (a Interval) Add(b Interval) Interval { return corners(a, b, (*big.Int).Add) }

// Sub is the range of a - b.
func (a Interval) Sub(b Interval) Interval { return corners(a, b, (*big.Int).Sub) }

// Mul is the range of a * b.
func (a Interval) Mul(b Interval) Interval { return corners(a, b, (*big.Int).Mul) }

// Neg is the range of -a.
func (a Interval) Neg() Interval { return Point(zero).Sub(a) }

// Abs is the range of |a|.
func (a Interval) Abs() Interval { return a.Meet(Natural).Union(a.Neg().Meet(Natural)) }

// Quo is the range of a / b, rounded towards zero.
func (a Interval) Quo(b Interval) Interval {
	positive, negative := b.Meet(AtLeast(one)), b.Meet(AtLeast(one).Neg())
	return corners(a, positive, (*big.Int).Quo).Union(corners(a, negative, (*big.Int).Quo))
}

// Rem is the range of a % b, which has the sign of a.
func (a Interval) Rem(b Interval) Interval {
	if a.IsEmpty() || b.IsEmpty() {
		return Empty
	}
	limit := new(big.Int).Sub(b.Abs().Hi, one)
	return a.Union(Point(zero)).Meet(New(new(big.Int).Neg(limit), limit))
}

// And is the range of a & b.
func (a Interval) And(b Interval) Interval {
	if a.IsEmpty() || b.IsEmpty() {
		return Empty
	}
	out := All
	for _, mask := range [...]Interval{a, b} {
		if mask.Within(Natural) {
			out = out.Meet(New(zero, mask.Hi))
		}
	}
	return out
}

// Lsh is the range of a << b.
func (a Interval) Lsh(b Interval) Interval { return shift(a, b, (*big.Int).Lsh) }

// Rsh is the range of a >> b.
func (a Interval) Rsh(b Interval) Interval { return shift(a, b, (*big.Int).Rsh) }

func shift(a, b Interval, op func(z, x *big.Int, n uint) *big.Int) Interval {
	farthest := big.NewInt(int64(top.BitLen()))
	return corners(a, b.Meet(Natural), func(z, x, y *big.Int) *big.Int {
		return op(z, x, uint(least(y, farthest).Uint64()))
	})
}

// Max is the range of max(a, b).
func (a Interval) Max(b Interval) Interval {
	return corners(a, b, func(_, x, y *big.Int) *big.Int { return greatest(x, y) })
}

// Min is the range of min(a, b).
func (a Interval) Min(b Interval) Interval {
	return corners(a, b, func(_, x, y *big.Int) *big.Int { return least(x, y) })
}

// Overflow returns a value of a that lies just outside the range of an integer
// type, and what a conversion to that type makes of it. a must not be within limits.
func (a Interval) Overflow(limits Interval) (before, after *big.Int) {
	before = greatest(a.Lo, new(big.Int).Add(limits.Hi, one))
	if below := a.Lo.Cmp(limits.Lo) < 0; a.Hi.Cmp(limits.Hi) <= 0 || below && limits.Hi.BitLen() == 64 {
		before = least(a.Hi, new(big.Int).Sub(limits.Lo, one))
	}
	size := new(big.Int).Sub(limits.Hi, limits.Lo)
	after = new(big.Int).Sub(before, limits.Lo)
	return before, after.Add(after.Mod(after, size.Add(size, one)), limits.Lo)
}
