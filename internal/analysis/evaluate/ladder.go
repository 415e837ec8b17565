package evaluate

import (
	"iter"
	"math/big"
	"slices"
	"strings"
	"sync"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
)

// A ladder is the values that an input takes, the plainest first.
type ladder struct {
	everyday, extreme []*big.Rat

	// few are for the other inputs, while one climbs its ladder.
	few []*big.Rat
}

func newLadder(everyday, extreme, few string) func() ladder {
	parse := func(numerals string) (all []*big.Rat) {
		for numeral := range strings.FieldsSeq(numerals) {
			all = append(all, number(numeral))
		}
		return all
	}
	return sync.OnceValue(func() ladder { return ladder{parse(everyday), parse(extreme), parse(few)} })
}

var (
	numbers = newLadder(
		"19.99 0.1 2.01 0.29 1.1 8.4 4.35 2112.33 12345.67 1.001 0.009 0.0000004 10 300 1000 70000 2592000 "+
			// A decimal product is wrong in the last bit for about one number in four, so these keep a fix from passing by luck.
			"3 7 23 57 119 443 1379 8191 28229 65003 734561 0.07 0.57 5.55 33.33 64.1 129.95 517.07 1024.36",
		// Past 2^31, 2^32, 2^24, ten digits, 2^53, 2^63, 2^54, 2^64 and 2^66; then signs, round figures and long fractions.
		"2147483648 4294967296 16777217 1700000000123 9007199254740993 9223372036854775808 18014398509481992 "+
			"18446744073709551621 73786976294838206465 -1 -19.99 -9007199254740993 0 1e12 1e18 1000000000000000020 1e23 1e30 1e60 "+
			"19.999 1234567890.12345678 1.999999999999999999 1.100000000000000001",
		"0.7 1.2 1000 1 3 1000000",
	)
	exponents = newLadder("2 6 8 18 -2 -8", "19 23 24 30 -23", "2 8 18")
)

func ladderOf(input *Term) ladder {
	if input.IsExponent {
		return exponents()
	}
	return numbers()
}

// admits reports whether an input can have a value. A float can, if it is that number or prints as it.
func admits(input *Term, n *big.Rat) bool {
	if input.Form.IsWhole() && !n.IsInt() || !input.Bounds.Has(round(n, model.ToZero).Num()) {
		return false
	}
	if input.Form.Kind != Float {
		return true
	}
	held := hold(n, input.Form, Form{})
	return held.state == computed && (held.n.Cmp(n) == 0 || held.digits().Cmp(n) == 0)
}

func admitted(input *Term, values []*big.Rat) []*big.Rat {
	return slices.DeleteFunc(slices.Clone(values), func(n *big.Rat) bool { return !admits(input, n) })
}

// A trial gives each input a value.
type trial struct {
	inputs   assignment
	order    []*Term
	everyday bool
}

const (
	maxClimbers = 3 // the most inputs of one path that climb their ladders
	maxRounds   = 3 // the most values that each other input takes meanwhile
)

func (t *Term) inputs() (inputs []*Term) {
	for step := range t.Steps() {
		if step.Op == Input {
			inputs = append(inputs, step)
		}
	}
	return inputs
}

// trials yields the assignments for a path, the everyday ones first. Each input in turn climbs
// its ladder, starting with those of the step first, while the others take a few plain values.
func trials(path, first *Term) iter.Seq[trial] {
	return func(yield func(trial) bool) {
		inputs, climbers := path.inputs(), first.inputs()
		for _, input := range inputs {
			if !slices.Contains(climbers, input) {
				climbers = append(climbers, input)
			}
		}
		if len(inputs) == 0 {
			yield(trial{everyday: true})
			return
		}
		few, rounds, isPlain := map[*Term][]*big.Rat{}, 1, true
		for _, input := range inputs {
			few[input] = admitted(input, slices.Concat(ladderOf(input).few, nearBounds(input)))
			if len(few[input]) == 0 {
				few[input], isPlain = ends(input), false
			}
			if len(few[input]) == 0 {
				return
			} else if len(inputs) > 1 {
				rounds = max(rounds, min(len(few[input]), maxRounds))
			}
		}
		for _, everyday := range []bool{true, false} {
			for round := range rounds {
				for _, climber := range climbers[:min(len(climbers), maxClimbers)] {
					for _, n := range rungs(path, climber, everyday) {
						for _, values := range assignments(few, round, climber, n, path.Op == Compare) {
							if !yield(trial{values, inputs, everyday && isPlain}) {
								return
							}
						}
					}
				}
			}
		}
	}
}

// ends returns the least and the greatest value of an input.
func ends(input *Term) []*big.Rat {
	if input.Bounds.IsEmpty() {
		return nil
	}
	return admitted(input, []*big.Rat{new(big.Rat).SetInt(input.Bounds.Lo), new(big.Rat).SetInt(input.Bounds.Hi)})
}

func rungs(path, input *Term, everyday bool) []*big.Rat {
	if !everyday {
		return admitted(input, slices.Concat(ladderOf(input).extreme, edges(path, input)))
	}
	values := ladderOf(input).everyday
	if input.Unit != 0 {
		values = nil
		for _, amount := range ladderOf(input).everyday {
			values = append(values, new(big.Rat).Mul(amount, powerOfTen(input.Unit)))
		}
	}
	return admitted(input, slices.Concat(values, nearBounds(input)))
}

// nearBounds lists amounts with cents just inside a float's guards, which may well exclude the whole ladder.
func nearBounds(input *Term) (values []*big.Rat) {
	if input.Form.IsWhole() || input.Bounds.IsEmpty() {
		return nil
	}
	for _, whole := range []*big.Int{input.Bounds.Lo, new(big.Int).Sub(input.Bounds.Hi, big.NewInt(1))} {
		for cents := int64(1); cents < 100 && whole.Sign() > 0 && whole.BitLen() < 32; cents += 4 {
			values = append(values, new(big.Rat).Add(new(big.Rat).SetInt(whole), big.NewRat(cents, 100)))
		}
	}
	return values
}

// edges lists the values that are special to one path: the ends of what the
// guards allow, the first that each integer cannot hold, and each constant.
func edges(path, input *Term) []*big.Rat {
	const unbounded = 1024
	var values []*big.Rat
	add := func(n *big.Int, offset int64) {
		if n.BitLen() < unbounded {
			values = append(values, new(big.Rat).SetInt(new(big.Int).Add(n, big.NewInt(offset))))
		}
	}
	for step := range path.Steps() {
		switch {
		case step.Form.Kind == Integer && step.Op != Input:
			add(step.Form.Limits().Hi, 1)
			add(step.Form.Limits().Lo, -1)
		case step.Op == Guarded && !step.Bounds.IsEmpty():
			add(step.Bounds.Hi, 0)
			add(step.Bounds.Lo, 0)
		case step.Op == Literal && path.Op == Compare:
			justBelow := new(big.Rat).Mul(step.Value, number("0.999999999999999999999999"))
			values = append(values, step.Value, hold(step.Value, Float64, Form{}).n, justBelow)
		}
	}
	if !input.Bounds.IsEmpty() {
		add(input.Bounds.Hi, 0)
		add(input.Bounds.Hi, -1)
		add(input.Bounds.Lo, 0)
	}
	return slices.DeleteFunc(values, func(n *big.Rat) bool { return n == nil })
}

// assignments gives the climber the value n, and each other input one of its few.
// In a comparison they also take n and the number before it, which is where comparisons go wrong.
func assignments(few map[*Term][]*big.Rat, round int, climber *Term, n *big.Rat, compared bool) (all []assignment) {
	nearby := []*big.Rat{nil}
	if compared && len(few) > 1 && round == 0 {
		nearby = []*big.Rat{new(big.Rat).Sub(n, big.NewRat(1, 1)), n, nil}
	}
	for _, near := range nearby {
		values := assignment{}
		for input, plain := range few {
			values[input] = plain[round%len(plain)]
			if near != nil && !input.IsExponent && admits(input, near) {
				values[input] = near
			}
		}
		values[climber] = n
		all = append(all, values)
	}
	return all
}
