package evaluate

import (
	"math"
	"math/big"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
)

// An assignment gives each input of a path a number.
type assignment map[*Term]*big.Rat

// A run computes a path for one assignment, as the program does or exactly.
type run struct {
	inputs  assignment
	exactly bool
	values  map[*Term]value
	lossy   map[*Term]bool // the steps whose own rounding has changed a number

	// offGrid means that the code rounds to nearest, or prints, with digits to spare. A result that
	// falls on the other side of a half is no loss to speak of.
	offGrid bool

	// cutsFraction means that a conversion to an integer has dropped a fraction.
	cutsFraction bool

	// roundsBigFloat means that arithmetic on a big.Float was inexact. No number of trials shows that it is always right.
	roundsBigFloat bool
}

func newRun(inputs assignment, exactly bool) *run {
	return &run{inputs: inputs, exactly: exactly, values: map[*Term]value{}, lossy: map[*Term]bool{}}
}

func (r *run) of(t *Term) value {
	v, known := r.values[t]
	if !known {
		v = r.step(t)
		r.values[t] = v
	}
	return v
}

func (r *run) step(t *Term) value {
	args := make([]value, len(t.Args))
	for i, arg := range t.Args {
		if args[i] = r.of(arg); args[i].state != computed {
			return args[i]
		}
	}
	switch t.Op {
	case Input:
		return r.hold(t, r.inputs[t], nil)
	case Literal:
		return r.hold(t, t.Value, nil)
	case Convert, Parse:
		r.cutsFraction = r.cutsFraction || t.Form.IsWhole() && !args[0].n.IsInt()
		return r.hold(t, args[0].n, args)
	case Round:
		rounded := roundTo(args[0].n, t.Places, t.Rounding)
		r.offGrid = r.offGrid || t.Rounding >= model.Nearest && rounded.Cmp(args[0].n) != 0
		return r.hold(t, rounded, args)
	case Snap:
		whole := round(args[0].n, model.Nearest)
		allowed := new(big.Rat).Mul(args[0].n, power(big.NewRat(2, 1), -int(t.Form.SnapBits())))
		if distance := new(big.Rat).Sub(args[0].n, whole); distance.Abs(distance).Cmp(allowed.Abs(allowed)) <= 0 {
			return r.hold(t, whole, args)
		}
		return args[0]
	case WholeBits:
		form := t.Form
		if args[0].n.IsInt() {
			form.Bits = max(form.Bits, uint(args[0].n.Num().BitLen()))
		}
		return value{n: args[0].n, form: form}
	case Power, Power10:
		return r.power(t, args)
	case Digits, FractionDigits:
		if t.Op == FractionDigits && args[0].n.IsInt() {
			return value{n: args[0].n}
		}
		return value{n: args[0].digits()}
	case Print:
		return r.print(t, args[0])
	case Compare:
		return value{n: big.NewRat(int64(args[0].n.Cmp(args[1].n)), 1)}
	case IsWhole:
		if args[0].n.IsInt() {
			return value{n: big.NewRat(1, 1)}
		}
		return value{n: new(big.Rat)}
	case Guarded:
		if !r.exactly && !t.Bounds.Has(round(args[0].n, model.ToZero).Num()) {
			return value{state: impossible}
		}
		return args[0]
	case Refuse:
		if !r.exactly && !passes(args[0], t.Test, t.Form) {
			return value{state: refused}
		}
		return args[0]
	}
	if t.Op == Quo && args[1].n.Sign() == 0 {
		return value{state: impossible}
	}
	return r.hold(t, arithmetic(t.Op, args[0].n, args[len(args)-1].n), args)
}

func arithmetic(op Op, x, y *big.Rat) *big.Rat {
	switch op {
	case Add:
		return new(big.Rat).Add(x, y)
	case Sub:
		return new(big.Rat).Sub(x, y)
	case Mul:
		return new(big.Rat).Mul(x, y)
	case Quo:
		return new(big.Rat).Quo(x, y)
	case Neg:
		return new(big.Rat).Neg(x)
	case Abs:
		return new(big.Rat).Abs(x)
	case Min:
		return slices.MinFunc([]*big.Rat{x, y}, (*big.Rat).Cmp)
	case Max:
		return slices.MaxFunc([]*big.Rat{x, y}, (*big.Rat).Cmp)
	}
	panic("evaluate: the step is no arithmetic")
}

// hold puts the exact result of a step into its form.
func (r *run) hold(t *Term, n *big.Rat, args []value) value {
	if r.exactly {
		if t.Form.IsWhole() {
			n = round(n, model.ToZero)
		}
		return value{n: n}
	}
	form, from := t.Form, Form{}
	if t.Op == Convert {
		from = args[0].form
	}
	if form.Kind == BigFloat && form.Bits == 0 {
		form = r.receivingForm(t, args)
	}
	held := hold(n, form, from)
	if form.IsWhole() {
		n = round(n, model.ToZero)
	}
	r.lossy[t] = !isSame(held, value{n: n})
	r.roundsBigFloat = r.roundsBigFloat || r.lossy[t] && form.Kind == BigFloat && t.IsArithmetic()
	return held
}

// receivingForm follows math/big: a receiver keeps its precision, and one that has none takes what its operands need.
func (r *run) receivingForm(t *Term, args []value) Form {
	if t.Into != nil {
		if into := r.of(t.Into); into.form.Kind == BigFloat {
			return into.form
		}
	}
	form := t.Form
	if t.Op == Parse {
		args = nil
	}
	for _, arg := range args {
		if arg.form.isBinary() {
			form.Bits = max(form.Bits, arg.form.Bits)
		} else {
			form.Bits = max(form.Bits, 64, uint(arg.n.Num().BitLen()), uint(arg.n.Denom().BitLen()))
		}
	}
	if form.Bits == 0 {
		form.Bits = 64
	}
	return form
}

func (r *run) power(t *Term, args []value) value {
	const largest = 400
	base, exponent := big.NewRat(10, 1), args[len(args)-1].n
	if t.Op == Power {
		base = args[0].n
	}
	times, small := interval.Point(exponent.Num()).Meet(interval.Of(-largest, largest)).Single()
	if !exponent.IsInt() || !small || base.Sign() == 0 {
		return value{state: impossible}
	}
	if r.exactly || t.Form.Kind != Float {
		return r.hold(t, power(base, int(times)), args)
	}
	// Package math does not round these correctly, so it is asked.
	result := math.Pow10(int(times))
	if t.Op == Power {
		float, _ := base.Float64()
		result = math.Pow(float, float64(times))
	}
	if math.IsInf(result, 0) {
		return value{state: arbitrary}
	}
	got := value{n: new(big.Rat).SetFloat64(result), form: Float64} //precisionvet:ignore floatprec/power the rounded power is what the program gets
	r.lossy[t] = !isSame(got, value{n: power(base, int(times))})
	return got
}

func (r *run) print(t *Term, operand value) value {
	if !r.exactly {
		text := operand.format(t.Verb, t.Places)
		got := value{n: number(text), text: text}
		// The shortest digits stand for a fraction, but not for an integer that they pad with zeros.
		padsInteger := t.Places < 0 && operand.n.IsInt()
		r.lossy[t] = got.n.Cmp(operand.n) != 0 && (padsInteger || got.n.Cmp(operand.digits()) != 0)
		return got
	}
	if t.Places < 0 || t.Unasked {
		return value{n: operand.n}
	}
	asked := roundTo(operand.n, t.Places, model.NearestEven)
	if t.Verb != 'f' {
		asked = number(hold(operand.n, Precision(2048), Form{}).format(t.Verb, t.Places))
	}
	r.offGrid = r.offGrid || asked.Cmp(operand.n) != 0
	return value{n: asked}
}

// passes is the check that a fix writes.
func passes(v value, test Test, form Form) bool {
	if test == InRange {
		return form.Limits().Has(round(v.n, model.ToZero).Num())
	}
	nearest := hold(v.n, form, Form{})
	switch {
	case nearest.state != computed:
		return false
	case test == Gapless:
		return new(big.Rat).Abs(nearest.n).Cmp(power(big.NewRat(2, 1), int(form.Bits))) < 0
	case test == IntegerKeepsDigits && !v.n.IsInt():
		return true
	case test == WholeIsExact:
		return !nearest.n.IsInt() || nearest.n.Cmp(v.n) == 0
	}
	// A binary fraction prints with other digits at another precision, and that is no reason to refuse it.
	return v.form.isBinary() && !nearest.n.IsInt() || nearest.digits().Cmp(v.digits()) == 0
}
