package floatprec

// A float is scaled by a computed power of ten, and handed on with its binary error:
//
//	Charge{Minor: amount * math.Pow10(places)}  ->  Charge{Minor: withoutBinaryError(amount * math.Pow10(places))}

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

func unroundedProducts(p *report.Pass) {
	for call := range p.CallsTo(func(fn *types.Func) bool { return isPowerFunc(p, fn) }) {
		if call.Result(0) == nil || !isPower(p.Paths.Making(call.Instr, nil)) {
			continue
		}
		// One over the power is a factor too.
		inverts := func(use flow.Use) bool {
			quotient, ok := use.Instr.(*ssa.BinOp)
			return ok && quotient.Op == token.QUO && flow.Constant(quotient.X) != nil
		}
		uses, holders := p.Follow(call.Result(0), flow.Query{Through: inverts})
		for _, use := range uses.With(flow.Computed) {
			product, ok := use.Instr.(*ssa.BinOp)
			switch {
			case !ok || product.Op != token.MUL:
			case product.Parent() == call.Instr.Parent():
				considerProduct(p, scaledKind, paths.Route{From: product})
			default:
				// A field or a parameter may hold other factors too.
				considerProduct(p, factorKind, paths.Route{From: product, Toward: holders})
			}
		}
	}
}

func considerProduct(p *report.Pass, kind *evidence.Kind, route paths.Route) {
	expr, _ := p.At(route.From.Pos()).(*ast.BinaryExpr)
	trail := p.Paths.Follow(route)
	start := trail.Start
	if expr == nil || start.Op != evaluate.Mul || !isPowerFactor(start.Args[0]) && !isPowerFactor(start.Args[1]) {
		return
	}
	loss := report.Examine(expr, trail, report.Question{
		// A cut has a rule of its own, and code that rounds or computes on has not finished with the number.
		Matters: func(path paths.Path) bool {
			return path.Is(flow.Encoded|flow.Printed|flow.Stored|flow.Returned|flow.MadeBig) && path.IsDirect() && !path.Term.Has(evaluate.Round)
		},
		Suspect: func(*evaluate.Term) *evaluate.Term { return nil }, InRange: true, OnlyEveryday: true,
	})
	if len(loss.Uses) == 0 {
		return
	}
	p.Consider(report.Candidate{
		Kind: kind, Loss: loss, What: syntax.Quote(expr) + " keeps the binary error of a scaled float",
		Fixes: report.One(func() *fix.Fix {
			return report.Choose(trail, loss, trimFirst(p, expr, report.AtStart), roundFirst(p, expr, report.AtStart), snapFirst(p, expr, report.AtStart))
		}),
	})
}

func isPowerFactor(factor *evaluate.Term) bool {
	for factor.Op == evaluate.Convert || factor.Op == evaluate.Guarded {
		factor = factor.Args[0]
	}
	return isPower(factor)
}
