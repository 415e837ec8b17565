package evaluate

// This file searches and rewrites the steps of a path.

import (
	"go/token"
	"iter"
	"math/big"
	"slices"
)

func (t *Term) operands() []*Term {
	if t.Into == nil {
		return t.Args
	}
	return append(slices.Clip(t.Args), t.Into)
}

// Steps yields each step of a path once, after its operands.
func (t *Term) Steps() iter.Seq[*Term] {
	return func(yield func(*Term) bool) {
		seen := map[*Term]bool{}
		var visit func(*Term) bool
		visit = func(step *Term) bool {
			if seen[step] {
				return true
			}
			seen[step] = true
			for _, operand := range step.operands() {
				if !visit(operand) {
					return false
				}
			}
			return yield(step)
		}
		visit(t)
	}
}

// Find returns the first step that match accepts, or nil.
func (t *Term) Find(match func(*Term) bool) *Term {
	for step := range t.Steps() {
		if match(step) {
			return step
		}
	}
	return nil
}

// At returns the last step at a place in the code, or nil.
func (t *Term) At(pos token.Pos) (found *Term) {
	for step := range t.Steps() {
		if step.Pos == pos {
			found = step
		}
	}
	return found
}

// Has reports whether a path has a step with one of the ops.
func (t *Term) Has(ops ...Op) bool {
	return t.Find(func(step *Term) bool { return slices.Contains(ops, step.Op) }) != nil
}

// From lists the steps on the way from one of them to the end of the path.
func (t *Term) From(start *Term) []*Term {
	way := []*Term{start}
	for step := range t.Steps() {
		if slices.Contains(step.operands(), way[len(way)-1]) {
			way = append(way, step)
		}
	}
	return way
}

// Rewrite returns a copy of a path in which change has replaced each step. It gets the step, and
// a copy of it with the new operands. An input is its own copy, so that both paths share it.
func (t *Term) Rewrite(change func(old, copied *Term) *Term) *Term {
	made := map[*Term]*Term{}
	for step := range t.Steps() {
		copied := step
		if step.Op != Input {
			copied = new(*step)
			copied.Into, copied.Args = made[step.Into], nil
			for _, operand := range step.Args {
				copied.Args = append(copied.Args, made[operand])
			}
		}
		made[step] = change(step, copied)
	}
	return made[t]
}

// Replace returns a copy of a path in which change has replaced one step.
func (t *Term) Replace(step *Term, change func(copied *Term) *Term) *Term {
	return t.Rewrite(func(old, copied *Term) *Term {
		if old == step {
			return change(copied)
		}
		return copied
	})
}

// Constant returns the exact value of a path that has no inputs, or nil.
func (t *Term) Constant() *big.Rat {
	if t.Has(Input) {
		return nil
	}
	return newRun(nil, true).of(t).n
}

// Fixed is Constant, but nil where the code picks that constant from several. Only such a value may be written into a fix.
func (t *Term) Fixed() *big.Rat {
	if t.varies() {
		return nil
	}
	return t.Constant()
}

func (t *Term) varies() bool { return t.Find(func(step *Term) bool { return step.Varies }) != nil }

// OneOfSeveral marks a constant as one of those that the code picks from. Any other term stays as it is.
func (t *Term) OneOfSeveral() *Term {
	if t.Has(Input) {
		return t
	}
	return t.Rewrite(func(_, step *Term) *Term {
		step.Varies = step.Op == Literal
		return step
	})
}

// PowerOfTen reports whether t is a power of ten other than one: such a constant of either sign, or ten to some power.
func (t *Term) PowerOfTen() bool {
	if value := t.Constant(); value != nil {
		_, is := Log10(value)
		return is
	}
	switch t.Op {
	case Power10:
		return true
	case Power, Convert, Digits, Neg, Guarded:
		return t.Args[0].PowerOfTen()
	}
	return false
}

// Log10 returns the exponent of a power of ten other than one, of either sign.
func Log10(value *big.Rat) (exponent int, is bool) {
	digits := new(big.Int).Abs(value.Num()).String()
	sign := 1
	if digits == "1" {
		digits, sign = value.Denom().String(), -1
	} else if !value.IsInt() {
		return 0, false
	}
	return sign * (len(digits) - 1), len(digits) > 1 && digits == powerOfTen(len(digits)-1).RatString()
}
