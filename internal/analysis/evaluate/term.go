// Package evaluate runs the steps between a source and a use on concrete inputs.
//
// Each path runs twice: as the program would run it, and exactly. The first input
// for which the two differ is a finding's witness. A fix is a second path, which
// is judged by whether it repairs that input and leaves the right ones alone.
package evaluate

import (
	"go/token"
	"math/big"

	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
)

// A Kind is a way to hold a number.
type Kind uint8

// Kinds.
const (
	Exact    Kind = iota // a decimal, a big.Rat or a numeral
	BigInt               // an integer of any size
	Integer              // a machine integer, which wraps
	Float                // a float32 or a float64
	BigFloat             // a big.Float
)

// A Form is how a step holds its result.
type Form struct {
	Kind Kind

	// Bits is the size of an integer or the precision of a float. A BigFloat
	// without any takes that of its receiver, or else that of its operands.
	Bits     uint
	Unsigned bool
	Mode     big.RoundingMode
}

// Common forms.
var (
	Float32 = Form{Kind: Float, Bits: 24}
	Float64 = Form{Kind: Float, Bits: 53}
	Int64   = Form{Kind: Integer, Bits: 64}
)

// Precision is the form of a big.Float with so many bits.
func Precision(bits uint) Form { return Form{Kind: BigFloat, Bits: bits} }

func (f Form) isBinary() bool { return f.Kind == Float || f.Kind == BigFloat }

// IsWhole reports whether a form holds only integers.
func (f Form) IsWhole() bool { return f.Kind == BigInt || f.Kind == Integer }

// SnapBits is how many bits of a float a product of two decimals is sure to have right.
func (f Form) SnapBits() uint { return f.Bits - 2 }

// Limits is the range of an Integer form.
func (f Form) Limits() interval.Interval {
	if f.Unsigned {
		return interval.Unsigned(int(f.Bits))
	}
	return interval.Signed(int(f.Bits))
}

// An Op is what a step does.
type Op uint8

// Ops.
const (
	Input   Op = iota // a value from outside, which takes each value of the ladder
	Literal           // Term.Value
	Convert           // the operand in another form
	Parse             // likewise, but from text
	Add
	Sub
	Mul
	Quo
	Neg
	Abs
	Min
	Max
	Power          // the first operand to the power of the second
	Power10        // ten to the power of the operand, as math.Pow10 has it
	Round          // drops the digits after Term.Places decimals
	Snap           // rounds a float that is within its error of a whole number
	WholeBits      // a big.Float of Term.Form, or with all the bits of a whole number that has more
	Digits         // the shortest decimal that identifies a float
	FractionDigits // likewise for a float with a fraction; a whole one stays as it is
	Print          // as strconv.FormatFloat does with Term.Verb, and Term.Places as its precision
	Compare        // -1, 0 or 1
	IsWhole        // 1 or 0
	Guarded        // the operand, which the code has found to be within Term.Bounds
	Refuse         // the operand, unless it fails Term.Test
)

// A Term is a step, and with its operands a whole path. It holds no syntax, so that it can be a fact.
type Term struct {
	Op   Op
	Form Form
	Args []*Term `json:",omitempty"`

	// Into is the big.Float that receives the result, if that has a precision already.
	Into *Term `json:",omitempty"`

	Value    *big.Rat       `json:",omitempty"`
	Rounding model.Rounding `json:",omitempty"`
	Places   int            `json:",omitempty"`
	Verb     byte           `json:",omitempty"`
	Test     Test           `json:",omitempty"`

	// Unasked means that a Print drops digits by a default, and not because the code says so.
	Unasked bool `json:",omitempty"`

	// Varies means that a Literal is only one of those that the code picks from.
	Varies bool `json:",omitempty"`

	// These describe an Input. Bounds holds its integer part. Unit is a power of ten that it counts
	// in, as 2 for cents. Param is one more than the parameter that it stands for in a fact.
	Bounds     interval.Interval
	Unit       int  `json:",omitempty"`
	IsExponent bool `json:",omitempty"`
	Param      int  `json:",omitempty"`

	// Pos is where the step stands in the code, as go/ssa has it.
	Pos token.Pos `json:"-"`
}

// A Test is what a Refuse step asks of its operand. Term.Form is the form that the operand is to fit.
type Test uint8

// Tests.
const (
	InRange            Test = iota // its integer part fits an integer
	Gapless                        // it is below the point from which a float skips integers
	WholeIsExact                   // the nearest float has a fraction, or is the number itself
	IntegerKeepsDigits             // it has a fraction, or the nearest float prints as it
	SameDigits                     // the nearest float prints as the number does
)

// NewInput returns an input that may have any value of its form within bounds.
func NewInput(form Form, bounds interval.Interval) *Term {
	if form.Kind == Integer {
		bounds = bounds.Meet(form.Limits())
	}
	return &Term{Op: Input, Form: form, Bounds: bounds}
}

// NewLiteral returns a constant as the code spells it, held in a form.
func NewLiteral(value *big.Rat, form Form) *Term { return &Term{Op: Literal, Form: form, Value: value} }

// Then returns a step that has t as its first operand.
func (t *Term) Then(op Op, form Form, others ...*Term) *Term {
	return &Term{Op: op, Form: form, Args: append([]*Term{t}, others...)}
}

// To returns t in another form.
func (t *Term) To(form Form) *Term { return t.Then(Convert, form) }

// Printed returns t as text.
func (t *Term) Printed(verb byte, precision int) *Term {
	return &Term{Op: Print, Args: []*Term{t}, Verb: verb, Places: precision}
}

// TenDigits returns t as the String method of big.Float prints it.
func (t *Term) TenDigits() *Term {
	text := t.Printed('g', 10)
	text.Unasked = true
	return text
}

// IsArithmetic reports whether t adds, subtracts, multiplies or divides.
func (t *Term) IsArithmetic() bool { return t.Op == Add || t.Op == Sub || t.Op == Mul || t.Op == Quo }

// Rounded returns t without its fraction.
func (t *Term) Rounded(how model.Rounding) *Term {
	return &Term{Op: Round, Form: t.Form, Args: []*Term{t}, Rounding: how}
}

// Within returns t for the values whose integer part is within bounds. The others do not occur.
func (t *Term) Within(bounds interval.Interval) *Term {
	return &Term{Op: Guarded, Form: t.Form, Args: []*Term{t}, Bounds: bounds}
}

// Refusing returns t for the values that pass a test against a form, and refuses the others.
func (t *Term) Refusing(test Test, against Form) *Term {
	return &Term{Op: Refuse, Form: against, Args: []*Term{t}, Test: test}
}

// BigFloatForm returns the precision and the mode that a big.Float has after t. The precision is 0 if the input decides it.
func (t *Term) BigFloatForm() Form {
	if t.Form.Kind == BigFloat && t.Form.Bits == 0 && t.Into != nil {
		return t.Into.BigFloatForm()
	}
	if t.Form.Kind == BigFloat {
		return t.Form
	}
	return Precision(0)
}

// Unguarded returns the step behind any guards.
func (t *Term) Unguarded() *Term {
	for t.Op == Guarded {
		t = t.Args[0]
	}
	return t
}
