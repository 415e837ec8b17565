package floatprec

// A 64-bit integer goes through a float on its way into a big number:
//
//	big.NewFloat(float64(n))                 ->  new(big.Float).SetInt64(n)
//	decimal.NewFromFloat(float64(n) / 100)   ->  decimal.New(n, -2)

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var integerKind = &evidence.Kind{Name: "integer", Standing: evidence.PlainForm, Signals: []*evidence.Signal{evidence.Ratio, evidence.Measure}}

func integers(p *report.Pass) {
	for m := range makings(p) {
		float, exponent := m.Operand(), 0
		if m.FromScaled != "" {
			float, exponent = unscaled(p, float)
		}
		// A float that is kept in a field or an interface has become the program's own kind of number.
		isKept := func(v ssa.Value) bool { return flow.Member(v) != nil || types.IsInterface(v.Type()) }
		for _, origin := range p.Origins(float, flow.Back{Stop: isKept}) {
			if integer := bounds.Converted(origin); integer != nil && syntax.Is(integer.Type(), types.IsInteger) {
				m.considerInteger(origin, exponent)
			}
		}
	}
}

func (m *making) considerInteger(float ssa.Value, exponent int) {
	p, instr := m.pass, float.(ssa.Instruction)
	conversion := p.ConversionAt(instr)
	if conversion == nil || p.Bounds.Trusted(bounds.Converted(float), instr).Within(interval.Float64) && syntax.Kind(float.Type()) != types.Float32 {
		return
	}
	_, holders := p.Follow(float, flow.Query{})
	trail := m.trail(holders...)
	converts := func(start *evaluate.Term) *evaluate.Term { return cmp.Or(start.At(instr.Pos()), start) }
	remedy, isInReach := m.fromInteger(conversion, instr, exponent)
	var node ast.Node = m.expr
	if !isInReach {
		node = conversion
	}
	loss := report.Examine(node, trail, report.Question{Matters: needsDigits, Suspect: converts})
	if !isInReach {
		loss.Step = instr
	}
	refusal := report.Remedy{
		Path: func(path paths.Path) *evaluate.Term {
			return path.Term.Replace(converts(path.Start), func(step *evaluate.Term) *evaluate.Term { return step.Refusing(evaluate.Gapless, step.Form) })
		},
		Write: func() *fix.Fix {
			f := p.Edit.New("Refuse integers that the float would round", nil)
			f.Guard(f.Inexact(conversion.Args[0], syntax.Kind(float.Type()) == types.Float32))
			return f
		},
	}
	kind := integerKind
	if !isInReach {
		kind = distantIntegerKind
	}
	p.Consider(report.Candidate{
		Kind: kind, Loss: loss, What: syntax.Quote(conversion) + " rounds an integer before " + m.Func.Name() + " sees it",
		Fixes: report.One(func() *fix.Fix {
			if !isInReach {
				return report.Choose(trail, loss, refusal)
			}
			return report.Choose(trail, loss, append(alone(p, trail, remedy), refusal)...)
		}),
	})
}

// distantIntegerKind is for a conversion that serves other code too, such as one in a helper that gives floats.
var distantIntegerKind = &evidence.Kind{
	Name: "integer", Standing: evidence.PlainForm, Signals: []*evidence.Signal{evidence.Ratio, evidence.Measure, evidence.Estimate},
}

// unscaled takes a constant power of ten off a product or a quotient.
func unscaled(p *report.Pass, v ssa.Value) (ssa.Value, int) {
	op, ok := v.(*ssa.BinOp)
	if !ok || op.Op != token.MUL && op.Op != token.QUO || flow.Constant(op.Y) == nil {
		return v, 0
	}
	factor := p.Paths.Value(op.Y, op).Value
	exponent, isPower := evaluate.Log10(factor)
	switch {
	case !isPower || factor.Sign() < 0:
		return v, 0
	case op.Op == token.QUO:
		return op.X, -exponent
	}
	return op.X, exponent
}

// fromInteger hands the integer itself to the library, and reports whether the code allows for that.
func (m *making) fromInteger(conversion *ast.CallExpr, instr ssa.Instruction, exponent int) (report.Remedy, bool) {
	integer, inner := conversion.Args[0], *m
	template := m.integerTemplate(integer)
	if scaling, ok := ast.Unparen(m.float).(*ast.BinaryExpr); ok && exponent != 0 {
		inner.float = scaling.X
		if template == m.FromInt {
			template = strings.Replace(m.FromScaled, "$1", strconv.Itoa(exponent), 1)
		} else {
			template = strings.Replace(template, ", 0)", fmt.Sprintf(", %d)", exponent), 1)
		}
	}
	spelled, binding := inner.spelledAs(instr)
	return report.Remedy{
		Path: report.AtStart(func(start *evaluate.Term) *evaluate.Term {
			return m.taking(start, withoutFloats(floatOf(start)))
		}),
		Write: func() *fix.Fix {
			f := m.newFix("Make the number from the integer")
			inner.replaceFloat(f, binding, template, "$0", wideInteger(f, integer))
			return f
		},
	}, spelled != nil && template != "" && m.args != nil
}

// withoutFloats returns the arithmetic on an integer as a decimal library would do it.
func withoutFloats(float *evaluate.Term) *evaluate.Term {
	if float.Form.Kind != evaluate.Float || float.Op == evaluate.Input {
		return float
	}
	exact := *float
	exact.Form, exact.Args = evaluate.Form{}, nil
	for _, arg := range float.Args {
		exact.Args = append(exact.Args, withoutFloats(arg))
	}
	return &exact
}

// integerOperand returns the integer that the call's float is converted from, if a fix can reach it.
func (m *making) integerOperand(float *evaluate.Term) (ast.Expr, *fix.Binding) {
	instr := m.pass.Paths.Instruction(float)
	if instr == nil || float.Op != evaluate.Convert || float.Args[0].Form.Kind != evaluate.Integer {
		return nil, nil
	}
	spelled, binding := m.spelledAs(instr)
	return m.pass.Conversion(spelled), binding
}

// integerTemplate returns the library's function for an integer of that type, or "".
func (m *making) integerTemplate(integer ast.Expr) string {
	switch t := m.pass.Info.TypeOf(integer); {
	case syntax.Is(t, types.IsUnsigned):
		return m.FromUint
	case m.pass.Bounds.OfType(t).Within(interval.Int64):
		return m.FromInt
	}
	return ""
}

func wideInteger(f *fix.Fix, integer ast.Expr) fix.Operand {
	if syntax.Is(f.Info.TypeOf(integer), types.IsUnsigned) {
		return f.As(integer, types.Uint64)
	}
	return f.As(integer, types.Int64)
}
