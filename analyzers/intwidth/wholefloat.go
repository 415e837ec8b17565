package intwidth

// A float is found to be whole, and is then made an integer though it may be too large for one:
//
//	if f == math.Trunc(f) {  ->  if f == math.Trunc(f) && f >= -1<<63 && f < 1<<63 {
//		return int64(f)

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var wholeFloatKind = &evidence.Kind{Name: "whole-float", Standing: evidence.StrictOnly}

func wholeFloats(p *report.Pass) {
	rounding := p.Naming(func(fn *types.Func) bool { return p.Row(fn).Has(model.Keeps) && p.Row(fn).Rounding != model.NoRounding })
	for instr := range p.Converting(func(c syntax.Conversion) bool {
		// jsonnumber reports a float that is taken out of an any.
		return rounding[c.Decl] && syntax.Kind(c.From) == types.Float64 && syntax.Is(c.To, types.IsInteger) && !isFromUntyped(p, c.Args[0])
	}) {
		if test := wholeTest(p, bounds.Converted(instr.(ssa.Value)), instr); test != nil {
			considerWholeFloat(p, instr, test)
		}
	}
}

// wholeTest returns the comparison by which a float is known to equal its rounded self at an instruction, or nil.
func wholeTest(p *report.Pass, float ssa.Value, at ssa.Instruction) (test *ast.BinaryExpr) {
	isRounded := func(v ssa.Value) bool {
		call, _ := p.CallOf(v)
		return call != nil && call.Rounding != model.NoRounding && p.Same(call.Args[0]) == p.Same(float)
	}
	isTested := p.Guarded(at.Block(), func(cond flow.Cond) bool {
		x, y, equal, _ := flow.Equality(cond)
		if !equal || !(p.Same(x) == p.Same(float) && isRounded(y) || p.Same(y) == p.Same(float) && isRounded(x)) {
			return false
		}
		test, _ = p.At(cond.Value.Pos()).(*ast.BinaryExpr)
		return true
	})
	if !isTested {
		return nil
	}
	return test
}

func considerWholeFloat(p *report.Pass, instr ssa.Instruction, test *ast.BinaryExpr) {
	conversion, cut := p.ConversionAt(instr), p.Paths.Making(instr, nil)
	if len(cut.Args) == 0 || cut.Args[0].Unguarded().Op != evaluate.Input || cut.Form.Bits < 64 {
		return
	}
	loss := evidence.Loss{Node: conversion, Step: instr, Term: cut, Uses: keptUses(p, instr.(ssa.Value))}
	loss.Witness = cut.Witness(evaluate.Search{OnlyWhole: true, Above: interval.Uint64.Hi})
	p.Consider(report.Candidate{
		Kind: wholeFloatKind, Loss: loss, What: syntax.Quote(conversion) + " takes a whole float of any size",
		Fixes: report.One(func() *fix.Fix {
			f, float := p.Edit.New("Leave a float that is too large to the other branch", nil), conversion.Args[0]
			least, limit := "-1<<63", "1<<63"
			if cut.Form.Unsigned {
				least, limit = "0", "1<<64"
			}
			template := "$0 && $1 >= " + least + " && $1 < " + limit
			if test.Op == token.NEQ {
				template = f.Disjunction(test, "$0 || $1 < "+least+" || $1 >= "+limit)
			}
			if !f.MeansTheSame(float, test.Pos()) {
				f.Guard(f.Beyond(float, 63, "%v does not fit 64 bits"))
				return f
			}
			f.Rewrite(test, template, fix.Args(fix.Expr(test), fix.Code(f.Text(float))))
			f.Doubt("the other branch now gets whole numbers too")
			return f
		}),
	})
}
