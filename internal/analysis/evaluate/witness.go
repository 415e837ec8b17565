package evaluate

import (
	"cmp"
	"math/big"
	"slices"
	"strings"
)

// A Witness is an input that comes out changed.
type Witness struct {
	// Text says what happens, as in "19.99 becomes 1998, not 1999".
	Text string

	// Everyday means that the input is an ordinary one, and not past 2^31 or a long fraction.
	Everyday bool

	trial trial
}

// Known returns the witness of a loss that is not a matter of arithmetic, such as a bool that becomes a digit.
func Known(text string, everyday bool) *Witness { return &Witness{Text: text, Everyday: everyday} }

// A Search says which wrong results count.
type Search struct {
	// Suspect is a step that must itself change a number, so that it is not blamed for the loss of another.
	Suspect *Term

	// InRange leaves out the results that overflow, which are a fault of their own.
	InRange bool

	// OnlyEveryday leaves out the extreme inputs.
	OnlyEveryday bool

	// OnlyWhole leaves out the inputs with a fraction.
	OnlyWhole bool

	// Above leaves out the results up to this size.
	Above *big.Int
}

func (s Search) accepts(trial trial, want value) bool {
	for _, n := range trial.inputs {
		if s.OnlyWhole && !n.IsInt() {
			return false
		}
	}
	return s.Above == nil || want.n.Cmp(new(big.Rat).SetInt(s.Above)) > 0
}

// Witness returns the plainest input that a path gets wrong, or nil.
func (t *Term) Witness(search Search) *Witness {
	// How a fraction compares depends on both precisions.
	search.OnlyWhole = search.OnlyWhole || t.Op == Compare && t.dependsOnForeignFloat()
	for trial := range trials(t, cmp.Or(search.Suspect, t)) {
		if search.OnlyEveryday && !trial.everyday {
			break
		}
		exact, actual := newRun(trial.inputs, true), newRun(trial.inputs, false)
		want, got := exact.of(t), actual.of(t)
		switch {
		case want.state != computed || exact.offGrid || got.state >= refused:
		case got.state == arbitrary && search.InRange:
		case !search.accepts(trial, want) || !terminates(want) || isExact(got, want):
		case search.Suspect != nil && !actual.lossy[search.Suspect]:
		default:
			return &Witness{Text: t.describe(trial, got, want), Everyday: trial.everyday, trial: trial}
		}
	}
	return nil
}

func isSame(got, want value) bool {
	return got.state == want.state && (got.state != computed || got.n.Cmp(want.n) == 0)
}

// terminates reports whether a decimal can spell a value. Results such as 1/3 are exact in no form, so they are skipped.
func terminates(want value) bool {
	_, finite := want.n.FloatPrec()
	return finite
}

// isExact reports whether a result is the wanted one. A float that prints as the wanted fraction is.
func isExact(got, want value) bool { return isSame(got, want) || !want.n.IsInt() && isRight(got, want) }

// isRight reports whether a result is the wanted one, or a float that prints as it, as 1e23 does.
func isRight(got, want value) bool {
	return got.state == computed && (isSame(got, want) || got.digits().Cmp(want.n) == 0)
}

func (v value) String() string {
	switch {
	case v.state == arbitrary:
		return "an arbitrary number"
	case v.text != "" && len(v.text) <= 40:
		return v.text
	case !v.n.IsInt():
		return Spell(v.digits())
	}
	return Spell(v.n)
}

// given spells the inputs of a trial.
func (trial trial) given() string {
	var numbers, exponents []string
	for _, input := range trial.order {
		if text := Spell(trial.inputs[input]); input.IsExponent {
			exponents = append(exponents, "the exponent "+text)
		} else {
			numbers = append(numbers, text)
		}
	}
	all := slices.Concat(numbers, exponents)
	return strings.Join(all, " and ")
}

func (t *Term) describe(trial trial, got, want value) string {
	given := trial.given()
	switch {
	case t.Op == Compare && got.state == computed:
		exact := newRun(trial.inputs, true)
		sides := Spell(exact.of(t.Args[0]).n) + " and " + Spell(exact.of(t.Args[1]).n)
		if got.n.Sign() == 0 {
			return sides + " compare as equal"
		}
		return sides + " compare as unequal, or in the wrong order"
	case t.Op == IsWhole:
		return strings.TrimPrefix(given+" gives ", " gives ") + Spell(newRun(trial.inputs, true).of(t.Args[0]).n) + ", and the test for a whole number errs"
	case given == "" || given == want.String() || len(trial.order) == 1 && trial.order[0].IsExponent:
		return want.String() + " becomes " + got.String()
	case len(trial.order) > 1:
		return given + " give " + got.String() + ", not " + want.String()
	}
	return given + " becomes " + got.String() + ", not " + want.String()
}
