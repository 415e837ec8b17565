package evaluate

import (
	"flag"
	"math"
	"math/big"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
)

func init() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "2000"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

func literal(f float64) *Term { return NewLiteral(new(big.Rat).SetFloat64(f), Float64) }

func computedBy(path *Term) value { return newRun(nil, false).of(path) }

var floats = rapid.OneOf(
	rapid.Float64Range(-1e30, 1e30).Filter(func(f float64) bool { return math.Abs(f) > 1e-9 }),
	rapid.Map(rapid.Int64Range(1, 1e9), func(cents int64) float64 { return float64(cents) / 100 }),
)

// The tests of this file hold each kind of step to what Go itself computes.

func TestFloatStepsAreGos(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x, y := floats.Draw(t, "x"), floats.Draw(t, "y")
		a, b := literal(x), literal(y)
		for path, want := range map[*Term]float64{
			a.Then(Add, Float64, b): x + y, a.Then(Sub, Float64, b): x - y, a.Then(Mul, Float64, b): x * y, a.Then(Quo, Float64, b): x / y,
			a.Then(Min, Float64, b): min(x, y), a.Then(Max, Float64, b): max(x, y), a.To(Float32): float64(float32(x)),
			a.Rounded(model.Down): math.Floor(x), a.Rounded(model.Up): math.Ceil(x), a.Rounded(model.ToZero): math.Trunc(x),
			a.Rounded(model.Nearest): math.Round(x), a.Rounded(model.NearestEven): math.RoundToEven(x),
		} {
			if got := computedBy(path); got.n.Cmp(new(big.Rat).SetFloat64(want)) != 0 {
				t.Fatalf("op %d gives %v, want %v", path.Op, got, want)
			}
		}
		verb, digits := rapid.SampledFrom([]byte("efg")).Draw(t, "verb"), rapid.IntRange(-1, 20).Draw(t, "digits")
		if got, want := computedBy(a.Printed(verb, digits)), strconv.FormatFloat(x, verb, digits, 64); got.n.Cmp(number(want)) != 0 {
			t.Fatalf("prints as %v, want %s", got, want)
		}
	})
}

func TestBigFloatStepsAreGos(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x, n := floats.Draw(t, "x"), new(big.Int).Lsh(big.NewInt(rapid.Int64().Draw(t, "n")), rapid.UintRange(0, 40).Draw(t, "shift"))
		n.Add(n, big.NewInt(1))
		bits := rapid.SampledFrom([]uint{0, 24, 53, 64, 512}).Draw(t, "bits")
		mode := rapid.SampledFrom([]big.RoundingMode{big.ToNearestEven, big.ToZero, big.AwayFromZero}).Draw(t, "mode")
		want := new(big.Float).SetPrec(bits).SetMode(mode).Mul(big.NewFloat(x), new(big.Float).SetInt(n))

		integer := NewLiteral(new(big.Rat).SetInt(n), Form{Kind: BigInt}).To(Precision(0))
		product := literal(x).To(Precision(53)).Then(Mul, Form{Kind: BigFloat, Bits: bits, Mode: mode}, integer)
		wantInt64, _ := want.Int64()
		wantUint64, _ := want.Uint64()
		for path, want := range map[*Term]string{
			product.Printed('f', -1): want.Text('f', -1), product.Printed('g', 10): want.String(),
			product.To(Int64): strconv.FormatInt(wantInt64, 10), product.To(Form{Kind: Integer, Bits: 64, Unsigned: true}): strconv.FormatUint(wantUint64, 10),
		} {
			if got := computedBy(path); got.n.Cmp(number(want)) != 0 {
				t.Fatalf("op %d gives %v, want %s", path.Op, got, want)
			}
		}
	})
}

func TestIntegerStepsAreGos(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x, y := rapid.Int64().Draw(t, "x"), rapid.Int64Min(1).Draw(t, "y")
		a, b := NewLiteral(big.NewRat(x, 1), Int64), NewLiteral(big.NewRat(y, 1), Int64)
		for path, want := range map[*Term]int64{
			a.Then(Mul, Int64, b): x * y, a.Then(Quo, Int64, b): x / y, a.Then(Add, Int64, b): x + y,
			a.To(Form{Kind: Integer, Bits: 16}): int64(int16(x)), a.To(Form{Kind: Integer, Bits: 32, Unsigned: true}): int64(uint32(x)),
			a.Then(Mul, Form{Kind: BigInt}, b).To(Int64): new(big.Int).Mul(big.NewInt(x), big.NewInt(y)).Int64(),
		} {
			if got := computedBy(path); got.n.Cmp(big.NewRat(want, 1)) != 0 {
				t.Fatalf("op %d gives %v, want %d", path.Op, got, want)
			}
		}
	})
}

func TestWitnesses(t *testing.T) {
	price, count := NewInput(Float64, interval.All), NewInput(Int64, interval.All)
	cents := price.Then(Mul, Float64, literal(100))
	for want, path := range map[string]*Term{
		"19.99 becomes 1998, not 1999":              cents.To(Int64),
		"9007199254740993 becomes 9007199254740992": count.To(Float64),
		"70000 becomes 4464":                        count.To(Form{Kind: Integer, Bits: 16, Unsigned: true}),
		"none for a small count":                    count.Within(interval.Of(0, 1e15)).To(Float64),
		"none after rounding":                       price.Within(interval.Of(0, 1e9)).Then(Mul, Float64, literal(100)).Rounded(model.Nearest).To(Int64),
	} {
		witness := path.Witness(Search{})
		if isNone := want[:4] == "none"; isNone != (witness == nil) || witness != nil && witness.Text != want {
			t.Errorf("got %+v, want %s", witness, want)
		}
	}
}

func TestMoreBitsBeforeACutBreakARightResult(t *testing.T) {
	count := NewInput(Int64, interval.All)
	share := func(bits uint) *Term {
		return count.To(Precision(bits)).Then(Mul, Precision(bits), NewLiteral(number("0.7"), Float64)).To(Form{Kind: BigInt})
	}
	if j := Judge(share(53), share(64), nil); !j.Breaks || j.Change != "10 gives 6, not 7" {
		t.Errorf("got %+v", j)
	}
	if j := Judge(count.To(Float64).To(Int64), count.To(Precision(0)).To(Int64), nil); j != (Judgement{Repairs: true, Complete: true}) {
		t.Errorf("an exact path gives %+v", j)
	}
}
