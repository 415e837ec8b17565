package intwidth

// A float is tested against the greatest integer, which as a float is one more and so lets 2^63 through:
//
//	if f > math.MaxInt64 {  ->  if f >= math.MaxInt64 {
//		return 0, errTooLarge
//	}
//	return int64(f), nil

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math/big"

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

var limitKind = &evidence.Kind{Name: "limit", Standing: evidence.StrictOnly}

// A comparison's operator, by which it takes in its limit, and the one that leaves the limit out.
var exclusive = map[token.Token]token.Token{token.GTR: token.GEQ, token.LEQ: token.LSS, token.LSS: token.LEQ, token.GEQ: token.GTR}

func roundedLimits(p *report.Pass) {
	done := map[*ssa.BinOp]bool{}
	for instr := range p.Converting(func(c syntax.Conversion) bool {
		return syntax.Is(c.From, types.IsFloat) && syntax.Is(c.To, types.IsInteger) && comparesWithLargeFloat(p, c.Decl)
	}) {
		cut := conversionCut(p, instr)
		past := new(big.Int).Add(p.Bounds.OfType(cut.to).Hi, big.NewInt(1))
		test := inclusiveTest(p, instr, past)
		if test == nil || done[test] || !p.Bounds.Tested(cut.value, instr).Has(past) {
			continue
		}
		done[test] = true
		comparison, ok := p.At(test.Pos()).(*ast.BinaryExpr)
		if !ok {
			continue
		}
		term := evaluate.NewInput(p.Paths.FormOf(cut.value.Type()), interval.Point(past)).To(p.Paths.FormOf(cut.to))
		c := report.Candidate{Kind: limitKind, What: syntax.Quote(comparison) + " has its limit rounded up, and lets one float too many through"}
		c.Loss = evidence.Loss{Node: comparison, Step: instr, Term: term, Witness: term.Witness(evaluate.Search{}), Uses: keptUses(p, instr.(ssa.Value))}
		c.Way = []report.Place{{Pos: instr.Pos(), Message: "it goes through " + syntax.Quote(cut.node)}}
		c.Fixes = report.One(func() *fix.Fix {
			f := p.Edit.New("Leave out the limit itself", nil)
			f.Rewrite(comparison, "$0 "+exclusive[comparison.Op].String()+" $1", fix.Args(fix.Expr(comparison.X), fix.Expr(comparison.Y)))
			f.Doubt("the other branch now gets " + past.String())
			return f
		})
		p.Consider(c)
	}
}

// comparesWithLargeFloat spares the many functions that cut a float the cost of SSA.
func comparesWithLargeFloat(p *report.Pass, decl *syntax.Decl) bool {
	type comparesIn struct{ *syntax.Decl }
	isLarge := func(e ast.Expr) bool {
		known := p.Info.Types[e]
		return known.Value != nil && syntax.Is(known.Type, types.IsFloat) && constant.Compare(known.Value, token.GEQ, constant.MakeInt64(1<<31))
	}
	return flow.Remember(p.Package, comparesIn{decl}, func() bool {
		for n := range ast.Preorder(decl.Node) {
			if test, ok := n.(*ast.BinaryExpr); ok && flow.IsOrdering(test.Op) && (isLarge(test.X) || isLarge(test.Y)) {
				return true
			}
		}
		return false
	})
}

// inclusiveTest returns the comparison by which a float is known to be at most limit where it is converted, or nil.
func inclusiveTest(p *report.Pass, conversion ssa.Instruction, limit *big.Int) (found *ssa.BinOp) {
	float := p.Same(bounds.Converted(conversion.(ssa.Value)))
	isLimit := func(v ssa.Value) bool {
		return flow.Constant(v) != nil && constant.Compare(flow.Constant(v), token.EQL, constant.Make(limit))
	}
	isFloat := func(v ssa.Value) bool {
		if call, _ := p.CallOf(v); call != nil && call.Op == model.Abs {
			v = call.Operand()
		}
		return p.Same(v) == float
	}
	isTested := p.Guarded(conversion.Block(), func(cond flow.Cond) bool {
		test, ok := cond.Value.(*ssa.BinOp)
		if !ok || !flow.IsOrdering(test.Op) {
			return false
		}
		isAtMost := isFloat(test.X) && isLimit(test.Y) && (test.Op == token.LEQ && cond.True || test.Op == token.GTR && !cond.True) ||
			isFloat(test.Y) && isLimit(test.X) && (test.Op == token.GEQ && cond.True || test.Op == token.LSS && !cond.True)
		if isAtMost {
			found = test
		}
		return isAtMost
	})
	if !isTested {
		return nil
	}
	return found
}
