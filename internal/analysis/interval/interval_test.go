package interval_test

import (
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/precisionvet/precisionvet/internal/analysis/interval"
)

// number favours the neighbours of powers of two, where types end.
var number = rapid.Custom(func(t *rapid.T) *big.Int {
	n := big.NewInt(rapid.Int64Range(-1, 1).Draw(t, "sign"))
	n.Lsh(n, rapid.SampledFrom([]uint{0, 3, 7, 8, 31, 32, 53, 63, 64, 200}).Draw(t, "power"))
	return n.Add(n, big.NewInt(rapid.Int64Range(-3, 3).Draw(t, "offset")))
})

// member draws an interval and a number in it.
func member(t *rapid.T) (interval.Interval, *big.Int) {
	three := rapid.SliceOfN(number, 3, 3).Draw(t, "numbers")
	slices.SortFunc(three, (*big.Int).Cmp)
	return interval.New(three[0], three[2]), rapid.SampledFrom(three).Draw(t, "member")
}

func TestArithmeticHoldsEveryResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, x := member(t)
		b, y := member(t)
		holds := func(op string, bounds interval.Interval, result *big.Int) {
			if !bounds.Has(result) {
				t.Errorf("%v %s %v = %v, which lacks %v (from %v and %v)", a, op, b, bounds, result, x, y)
			}
		}
		holds("+", a.Add(b), new(big.Int).Add(x, y))
		holds("-", a.Sub(b), new(big.Int).Sub(x, y))
		holds("*", a.Mul(b), new(big.Int).Mul(x, y))
		holds("&", a.And(b), new(big.Int).And(x, y))
		holds("neg", a.Neg(), new(big.Int).Neg(x))
		holds("abs", a.Abs(), new(big.Int).Abs(x))
		holds("min", a.Min(b), slices.MinFunc([]*big.Int{x, y}, (*big.Int).Cmp))
		holds("max", a.Max(b), slices.MaxFunc([]*big.Int{x, y}, (*big.Int).Cmp))
		holds("union", a.Union(b), x)
		holds("union", a.Union(b), y)
		if y.Sign() != 0 {
			holds("/", a.Quo(b), new(big.Int).Quo(x, y))
			holds("%", a.Rem(b), new(big.Int).Rem(x, y))
		}
		if y.Sign() >= 0 && y.BitLen() < 10 {
			holds("<<", a.Lsh(b), new(big.Int).Lsh(x, uint(y.Uint64())))
			holds(">>", a.Rsh(b), new(big.Int).Rsh(x, uint(y.Uint64())))
		}
		if x.Cmp(y) != 0 {
			holds("without", a.Without(y), x)
		}
		if a.Meet(b).Has(x) != b.Has(x) {
			t.Errorf("%v meet %v = %v, which is wrong about %v", a, b, a.Meet(b), x)
		}
	})
}

func TestOverflowIsATrueWitness(t *testing.T) {
	conversions := []struct {
		limits  interval.Interval
		convert func(uint64) *big.Int
	}{
		{interval.Signed(8), func(n uint64) *big.Int { return big.NewInt(int64(int8(n))) }},
		{interval.Unsigned(32), func(n uint64) *big.Int { return big.NewInt(int64(uint32(n))) }},
		{interval.Int64, func(n uint64) *big.Int { return big.NewInt(int64(n)) }},
		{interval.Uint64, func(n uint64) *big.Int { return new(big.Int).SetUint64(n) }},
	}
	rapid.Check(t, func(t *rapid.T) {
		a, _ := member(t)
		for _, to := range conversions {
			if a.Within(to.limits) {
				continue
			}
			before, after := a.Overflow(to.limits)
			want := to.convert(new(big.Int).And(before, interval.Uint64.Hi).Uint64())
			if !a.Has(before) || to.limits.Has(before) || after.Cmp(want) != 0 {
				t.Errorf("%v into %v: %v becomes %v, want %v", a, to.limits, before, after, want)
			}
		}
	})
}
