package floatprec

// A power of ten is computed as a float, and then taken for exact:
//
//	big.NewFloat(math.Pow10(n))               ->  new(big.Float).SetPrec(512).SetRat(exactPow10(n))
//	new(big.Rat).SetFloat64(1/math.Pow10(n))  ->  exactPow10(-n)
//	big.NewInt(int64(math.Pow10(n)))          ->  new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n)), nil)

import (
	"go/ast"
	"go/constant"
	"go/types"
	"math/big"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var (
	bigPowerKind     = &evidence.Kind{Name: "power", Standing: evidence.PlainForm}
	integerPowerKind = &evidence.Kind{Name: "power", Signals: []*evidence.Signal{evidence.IntoBigNumber, evidence.Measure}}
)

// A power is a call to math.Pow10 or math.Pow that a fix can replace.
type power struct {
	exponent ast.Expr
	inverted bool // the code divides one by it
	binding  *fix.Binding
}

func powers(p *report.Pass) {
	for m := range makings(p) {
		if float := p.Paths.Value(m.Operand(), m.Instr).Unguarded(); isPower(float) {
			m.considerPower()
		}
	}
	raising := mentionsPower(p)
	for cut := range cuts(p, nil) {
		term := p.Paths.Making(cut, nil)
		if raising[p.DeclOf(cut.Parent())] && isPower(floatOf(term)) || isRoundedPastRange(term) {
			considerIntegerPower(p, cut, term)
		}
	}
}

// isRoundedPastRange reports whether a float is scaled by so large a constant, and rounded, that everyday amounts overflow.
func isRoundedPastRange(cut *evaluate.Term) bool {
	rounding := floatOf(cut)
	if rounding.Op != evaluate.Round || rounding.Rounding < model.Nearest || cut.Form.Bits != 64 || !isScaling(floatOf(rounding)) || floatOf(rounding).Args[1].Fixed() == nil {
		return false
	}
	const leastPlaces = 15
	places, _ := evaluate.Log10(floatOf(rounding).Args[1].Fixed())
	return floatOf(rounding).Op == evaluate.Mul && places >= leastPlaces
}

func mentionsPower(p *report.Pass) map[*syntax.Decl]bool {
	return p.Naming(func(fn *types.Func) bool { return isPowerFunc(p, fn) })
}

func isPowerFunc(p *report.Pass, fn *types.Func) bool {
	row := p.Row(fn)
	return row.Has(model.Approximates) && (row.Op == model.Pow || row.Op == model.Pow10)
}

// powerIn returns the step of a float that raises ten to a power, if the float is that or one over it.
func powerIn(float *evaluate.Term) *evaluate.Term {
	if float.Op == evaluate.Quo && float.Args[0].Op == evaluate.Literal && float.Args[0].Value.Cmp(big.NewRat(1, 1)) == 0 {
		float = float.Args[1].Unguarded()
	}
	raisesTen := float.Op == evaluate.Power10 || float.Op == evaluate.Power && float.Args[0].Constant().Cmp(big.NewRat(10, 1)) == 0
	if !raisesTen || float.Form.Kind != evaluate.Float {
		return nil
	}
	return float
}

func isPower(float *evaluate.Term) bool { return powerIn(float) != nil }

// exactPower returns such a float without its rounding.
func exactPower(float *evaluate.Term) *evaluate.Term {
	raised := powerIn(float)
	exponent := raised.Args[len(raised.Args)-1]
	if raised != float {
		exponent = exponent.Then(evaluate.Neg, evaluate.Form{})
	}
	return exponent.Then(evaluate.Power10, evaluate.Form{})
}

func (m *making) considerPower() {
	p, trail := m.pass, m.trail()
	loss := report.Examine(m.expr, trail, report.Question{Matters: needsDigits, Suspect: floatOf})
	exact := report.Remedy{
		Path: report.AtStart(func(start *evaluate.Term) *evaluate.Term { return m.taking(start, exactPower(floatOf(start))) }),
		Write: func() *fix.Fix {
			f, raised := m.newFix("Make the power of ten exactly"), m.powerOperand(floatOf(trail.Start))
			switch {
			case f == nil || raised == nil || m.FromBig != "":
				return nil
			case m.FromScaled != "":
				m.replaceFloat(f, raised.binding, strings.NewReplacer("$0", "1", "$1", "$0").Replace(m.FromScaled), raised.sign()+"$0", f.As(raised.exponent, types.Int32))
			case m.number.Decimal:
				return nil
			default:
				raised.write(f, m, "$r.Set($0)")
			}
			return f
		},
	}
	p.Consider(report.Candidate{
		Kind: bigPowerKind, Loss: loss, What: syntax.Quote(m.float) + " is a rounded power of ten when " + m.Func.Name() + " takes it",
		Fixes: report.One(func() *fix.Fix {
			return report.Choose(trail, loss, slices.Concat([]report.Remedy{exact}, widenings(p, trail), m.byDigits())...)
		}),
	})
}

// powerOperand returns the power that the call's float is, if a fix can reach it.
func (m *making) powerOperand(float *evaluate.Term) *power {
	raised, instr := powerIn(float), m.pass.Paths.Instruction(float)
	if raised == nil || instr == nil {
		return nil
	}
	spelled, binding := m.spelledAs(instr)
	exponent := exponentOf(m.pass, raised)
	if spelled == nil || exponent == nil || exponent.Pos() < spelled.Pos() || exponent.End() > spelled.End() {
		return nil
	}
	return &power{exponent, raised != float, binding}
}

// exponentOf returns the integer that a power is raised to, or nil if the code has it only as a float.
func exponentOf(p *report.Pass, raised *evaluate.Term) ast.Expr {
	call := p.Paths.Call(raised)
	if call == nil || !isPowerFunc(p, call.Func) {
		return nil
	}
	_, args := p.Operands(call)
	if args == nil {
		return nil
	}
	exponent := args[len(args)-1].Expr
	if inner := p.Conversion(exponent); inner != nil && call.Op == model.Pow {
		exponent = inner
	}
	known := p.Info.Types[exponent]
	_, isLiteral := ast.Unparen(exponent).(*ast.BasicLit)
	if syntax.Is(known.Type, types.IsInteger) || isLiteral && constant.ToInt(known.Value).Kind() == constant.Int {
		return exponent
	}
	return nil
}

func (raised *power) sign() string {
	if raised.inverted {
		return "-"
	}
	return ""
}

// write replaces a making by a template whose $0 is the power as a *big.Rat.
func (raised *power) write(f *fix.Fix, m *making, template string) {
	exponent := f.As(raised.exponent, types.Int)
	if _, isSum := raised.exponent.(*ast.BinaryExpr); raised.inverted && exponent.Prefix == "" && (isSum || f.Text(raised.exponent)[0] == '-') {
		exponent.Prefix, exponent.Suffix = "(", ")"
	}
	m.replaceFloat(f, raised.binding, template, f.Use(m.expr.Pos(), exactPow10)+"("+raised.sign()+"$0)", exponent)
}

// considerIntegerPower looks at a power, or a multiple of one, that is made an integer, which holds it only up to 10^18.
func considerIntegerPower(p *report.Pass, cut ssa.Instruction, term *evaluate.Term) {
	conversion := p.ConversionAt(cut)
	if conversion == nil {
		return
	}
	// A negative exponent is a fault of another kind.
	limitExponents(term, interval.Natural)
	search := evaluate.Search{Above: new(big.Int)}
	if !isPower(floatOf(term)) {
		search.Above = term.Form.Limits().Hi
	}
	loss := evidence.Loss{Node: conversion, Step: cut, Term: term, Witness: term.Witness(search), Uses: finalUses(p, cut.(ssa.Value))}
	trail := paths.Single(cut, paths.Path{Term: term, Start: term})
	p.Consider(report.Candidate{
		Kind: integerPowerKind, Loss: loss, What: syntax.Quote(conversion) + " overflows with no check",
		Fixes: report.One(func() *fix.Fix {
			if !isPower(floatOf(term)) {
				return report.Choose(trail, loss, p.RefuseOverflow(conversion))
			}
			return report.Choose(trail, loss, asBigPower(p, conversion, term), p.RefuseOverflow(conversion))
		}),
	})
}

func limitExponents(term *evaluate.Term, limits interval.Interval) {
	for step := range term.Steps() {
		if step.IsExponent {
			step.Bounds = step.Bounds.Meet(limits)
		}
	}
}

// asBigPower computes the power as a big.Int, if that is what the code makes of it.
func asBigPower(p *report.Pass, conversion *ast.CallExpr, term *evaluate.Term) report.Remedy {
	return report.Remedy{
		Path: func(paths.Path) *evaluate.Term { return exactPower(floatOf(term)) },
		Write: func() *fix.Fix {
			parent, _ := p.Context(conversion)
			outer, _ := parent.(*ast.CallExpr)
			exponent := exponentOf(p, powerIn(floatOf(term)))
			if outer == nil || exponent == nil || exponent.Pos() < conversion.Pos() || floatOf(term).Op == evaluate.Quo {
				return nil
			}
			maker, _ := p.Info.Uses[syntax.Name(outer.Fun)].(*types.Func)
			if maker == nil || !model.Is(p.Info.TypeOf(outer), "math/big", "Int") || p.Row(maker).Op != model.Same {
				return nil
			}
			f := p.Edit.New("Compute the power as a big.Int", nil)
			operands := fix.Args(f.As(exponent, types.Int64))
			operands['r'] = fix.Code(f.Expand(outer.Pos(), "new(@big.Int)", nil))
			if maker.Signature().Recv() != nil {
				operands['r'] = f.Arguments(outer, maker)[0]
			}
			f.Rewrite(outer, "$r.Exp(@big.NewInt(10), @big.NewInt($0), nil)", operands)
			if !p.Bounds.OfType(p.Info.TypeOf(exponent)).Within(interval.Natural) {
				f.Doubt("a negative exponent gives 1, not 0")
			}
			return f
		},
	}
}
