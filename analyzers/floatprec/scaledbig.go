package floatprec

// A float becomes a big number with its binary error, which scaling or printing then shows:
//
//	amount := big.NewFloat(coins)                 ->  amount := decimalFactor(coins)
//	wei, _ := amount.Mul(amount, unit).Int(nil)
//
//	decimal.NewFromFloatWithExponent(f, -18)      ->  decimal.NewFromFloat(f).Round(18)

import (
	"fmt"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var scaledBigKind = &evidence.Kind{Name: "scaled", Standing: evidence.PlainForm, Signals: []*evidence.Signal{evidence.Ratio, evidence.Measure}}

var fractionKind = &evidence.Kind{Name: scaledBigKind.Name, Standing: evidence.StrictOnly}

func scaledBigFloats(p *report.Pass) {
	for m := range makings(p) {
		if flow.Constant(m.Operand()) != nil {
			continue
		}
		if isScaledSinceRounding(p.Paths.Value(m.Operand(), m.Instr).Unguarded()) {
			m.considerScaledBefore(m.trail())
		}
		if m.number.Decimal && m.Places == 0 {
			continue
		}
		trail := m.trail()
		if float := floatOf(trail.Start); float.Op != evaluate.Input && float.Op != evaluate.Parse && !float.Varies {
			continue
		}
		if trail.Uses.Has(flow.TestedWhole) {
			m.considerFraction(trail, func(path paths.Path) bool { return path.Is(flow.TestedWhole) && !path.IsDirect() })
			continue
		}
		loss := report.Examine(m.expr, trail, report.Question{
			Matters: func(path paths.Path) bool { return showsError(path) || m.Places > 0 && needsDigits(path) },
			Suspect: floatOf, InRange: true, OnlyEveryday: true,
		})
		if len(loss.Uses) == 0 {
			m.considerFraction(trail, func(path paths.Path) bool { return path.Is(flow.Escaped | flow.Encoded) })
			continue
		}
		p.Consider(report.Candidate{
			Kind: scaledBigKind, Loss: loss, What: syntax.Quote(m.expr) + " takes in a float's binary error",
			Fixes: report.One(func() *fix.Fix { return report.Choose(trail, loss, append(widenings(p, trail), m.byDigits()...)...) }),
		})
	}
}

// considerFraction is for a big.Rat, which keeps all of the error whatever is done with it.
func (m *making) considerFraction(trail *paths.Trail, matters func(paths.Path) bool) {
	// A converter of any value means the float as it is, and jsonnumber reports one that was decoded.
	isUntyped := func(v ssa.Value) bool {
		call, _ := m.pass.CallOf(v)
		return flow.Assertion(v) != nil || call.IsReflection()
	}
	if m.number.Binary || m.number.Decimal || m.Makes != "" || slices.ContainsFunc(m.pass.Origins(m.Operand(), flow.Back{Stop: isUntyped}), isUntyped) {
		return
	}
	loss := report.Examine(m.expr, trail, report.Question{Matters: matters, Suspect: floatOf, OnlyEveryday: true})
	if len(loss.Uses) > 0 {
		m.pass.Consider(report.Candidate{
			Kind: fractionKind, Loss: loss, What: syntax.Quote(m.expr) + " takes in a float's binary error",
			Fixes: report.One(func() *fix.Fix { return report.Choose(trail, loss, m.byDigits()...) }),
		})
	}
}

// considerScaledBefore is for a float that is scaled first, and becomes a big number only to be cut, or a decimal with all its digits.
func (m *making) considerScaledBefore(trail *paths.Trail) {
	p := m.pass
	loss := report.Examine(m.expr, trail, report.Question{
		Matters: func(path paths.Path) bool {
			keepsDigits := m.number.Decimal && path.Is(flow.Escaped|flow.Encoded) && !path.Term.Has(evaluate.Round)
			return (isCut(path.Term) || keepsDigits) && path.IsDirect()
		},
		Suspect: func(*evaluate.Term) *evaluate.Term { return nil }, InRange: true, OnlyEveryday: true,
	})
	if len(loss.Uses) > 0 {
		p.Consider(report.Candidate{
			Kind: scaledBigKind, Loss: loss, What: syntax.Quote(m.expr) + " takes in the binary error of a scaled float",
			Fixes: report.One(func() *fix.Fix {
				return report.Choose(trail, loss, roundFirst(p, m.float, beforeStart), trimFirst(p, m.float, beforeStart))
			}),
		})
	}
}

func isCut(step *evaluate.Term) bool { return step.Form.IsWhole() }

// showsError reports whether a path scales its start by a power of ten and makes an integer of it, or prints it with many decimals.
func showsError(path paths.Path) bool {
	way := path.Term.From(path.Start)[1:]
	if scaling := slices.IndexFunc(way, isScaling); scaling >= 0 {
		return slices.ContainsFunc(way[scaling:], isCut) || path.Is(flow.PrintedWhole)
	}
	return path.Is(flow.PrintedFixed) && path.IsDirect()
}

// byDigits lists the remedy that makes a Rat or a decimal of a float's shortest digits, where the call takes its binary value.
func (m *making) byDigits() []report.Remedy {
	if m.FromBig != "" || m.number.Decimal && m.Places == 0 {
		return nil
	}
	return []report.Remedy{{
		Path: report.AtStart(func(start *evaluate.Term) *evaluate.Term {
			start.Args = []*evaluate.Term{start.Args[0].Then(evaluate.Digits, evaluate.Form{})}
			return start
		}),
		Write: m.fromShortestDigits,
	}}
}

func (m *making) fromShortestDigits() *fix.Fix {
	f := m.newFix("Start from the float's decimal digits")
	switch {
	case f == nil:
	case m.Places == 0:
		m.rewrite(f, f.Use(m.expr.Pos(), setDigits)+"($r, $0)", fix.Expr(m.float))
	case f.Info.Types[m.args[m.Places].Expr].Value != nil:
		exponent, _ := flow.Int(m.Args[m.Places])
		m.rewrite(f, fmt.Sprintf("@lib.NewFromFloat($0).Round(%d)", -exponent), fix.Expr(m.float))
	default:
		m.rewrite(f, "@lib.NewFromFloat($0).Round(-($1))", fix.Expr(m.float), m.args[m.Places])
	}
	return f
}
