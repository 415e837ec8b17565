package intwidth

// A uint64 turns negative on its way into a big number:
//
//	big.NewInt(int64(u))  ->  new(big.Int).SetUint64(u)

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var intoBigKind = &evidence.Kind{Name: "sign", Signals: []*evidence.Signal{evidence.Validated, evidence.Amount, evidence.Waived}}

func signs(p *report.Pass) {
	for instr := range p.Converting(func(c syntax.Conversion) bool {
		return isUnsigned64(c.From) && syntax.Kind(c.To) == types.Int64 && unsignedTaker(p, c.CallExpr) != nil
	}) {
		considerIntoBig(p, conversionCut(p, instr))
	}
}

func isUnsigned64(t types.Type) bool {
	return syntax.Kind(t) == types.Uint64 || syntax.Kind(t) == types.Uint
}

// unsignedTaker returns the function that a conversion is given to, if the model has its counterpart for a uint64.
func unsignedTaker(p *report.Pass, conversion *ast.CallExpr) *types.Func {
	parent, _ := p.Context(conversion)
	call, ok := parent.(*ast.CallExpr)
	if !ok || len(call.Args) == 0 || ast.Unparen(call.Args[0]) != conversion {
		return nil
	}
	if fn, ok := p.Info.Uses[syntax.Name(call.Fun)].(*types.Func); ok && p.Row(fn).FromUint != "" && fn.Pkg() != p.Types {
		return fn
	}
	return nil
}

func considerIntoBig(p *report.Pass, c *cut) {
	// A sum or a counter is as large as what it is made of.
	term := p.Paths.Making(c.instr, nil)
	taker := unsignedTaker(p, c.node)
	parent, _ := p.Context(c.node)
	loss := evidence.Loss{Node: c.node, Step: c.instr, Number: c.value, Term: term, Witness: term.Witness(evaluate.Search{Suspect: term})}
	loss.Uses = keptUses(p, c.instr.(ssa.Value))
	p.Consider(report.Candidate{
		Kind: intoBigKind, Loss: loss, Checked: c.signIsExpected(), What: syntax.Quote(c.node) + " makes a large unsigned number negative",
		Fixes: report.One(func() *fix.Fix {
			f := p.Edit.New("Make the number from the unsigned integer", taker.Pkg())
			operands := fix.Args(f.As(c.operand, types.Uint64))
			given := f.Arguments(parent.(*ast.CallExpr), taker)
			operands['r'], operands['1'] = given[0], given[len(given)-1]
			f.Rewrite(parent, p.Row(taker).FromUint, operands)
			f.Judged(evaluate.Judge(term, term.Args[0], loss.Witness))
			if read, _ := p.CallOf(c.value); isOfBinary(read) {
				f.Doubt("bytes in two's complement are no longer read as a negative number")
			}
			return f
		}),
	})
}

// signIsExpected says how the code shows that it knows of the sign bit, if it does.
func (c *cut) signIsExpected() string {
	p := c.pass
	if difference, ok := c.value.(*ssa.BinOp); ok && difference.Op == token.SUB {
		return "a difference of unsigned numbers gets its sign in this way"
	}
	for _, taker := range p.CallsOn(c.instr.(ssa.Value), c.instr.Parent()) {
		if taker.Result(0) != nil && asksSign(p, taker.Result(0), c.instr) {
			return "the code asks for the sign afterwards"
		}
	}
	return c.checked()
}

// asksSign reports whether the function round an instruction tests the sign of a big number.
func asksSign(p *report.Pass, number ssa.Value, at ssa.Instruction) bool {
	return slices.ContainsFunc(p.CallsOn(number, at.Parent()), func(call *flow.Call) bool { return call.Op == model.Sign || call.Op == model.IsNegative })
}
