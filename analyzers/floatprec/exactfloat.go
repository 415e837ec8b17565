package floatprec

// A float64 is checked to be exact, and then printed or sent in its shortest form:
//
//	if f, acc := n.Float64(); acc == big.Exact {  ->  ...; acc == big.Exact && !n.IsInt() {
//		return strconv.FormatFloat(f, 'f', -1, 64)

import (
	"go/ast"
	"go/token"
	"math/big"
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

func (n *narrowing) considerExact() {
	p := n.pass
	var test *ssa.BinOp
	isExact := func(cond flow.Cond) bool {
		x, y, equal, _ := flow.Equality(cond)
		accuracy, known := flow.Int(y)
		if x != n.Result(1) || !equal || !known || big.Accuracy(accuracy) != big.Exact {
			return false
		}
		test = cond.Value.(*ssa.BinOp)
		return true
	}
	c := report.Candidate{Kind: shortestKind, What: syntax.Quote(n.expr) + " can be exact, and still be written with other digits"}
	c.Loss = evidence.Loss{Node: n.expr, Step: n.Instr, Number: n.Args[0]}
	c.Uses = p.Trace(n.Result(0), flow.Query{}).Where(func(use flow.Use) bool {
		return use.Is(flow.Printed|flow.Encoded) && use.Instr.Parent() == n.Instr.Parent() && p.Guarded(use.Instr.Block(), isExact)
	})
	if len(c.Uses) == 0 || n.testsWhole(nil) || n.number.Text == "" {
		c.Checked = "the code reads whether the float is exact"
	} else {
		c.Term = evaluate.NewInput(evaluate.Float64, p.Bounds.Trusted(n.Args[0], n.Instr)).Printed('f', -1)
		c.Witness = c.Term.Witness(evaluate.Search{})
	}
	c.Fixes = report.One(func() *fix.Fix { return n.sendWholeApart(test, c.Uses[0]) })
	p.Consider(c)
}

// sendWholeApart keeps whole numbers from the float's way. Each form of it writes a float such as 1e23 differently than before.
func (n *narrowing) sendWholeApart(test *ssa.BinOp, use flow.Use) *fix.Fix {
	p := n.pass
	condition, _ := p.At(test.Pos()).(*ast.BinaryExpr)
	if condition != nil && n.number.Binary && p.Edit.IsStable(n.operand.Expr) && n.hasTextPath() {
		f := p.Edit.New("Send whole numbers the other way", n.Func.Pkg())
		f.Doubt("readers get them in that form")
		template := "$0 && !$1.IsInt()"
		if condition.Op == token.NEQ {
			template = f.Disjunction(condition, "$0 || $1.IsInt()")
		}
		f.Rewrite(condition, template, fix.Args(fix.Expr(condition), n.operand))
		return f
	}
	if printer, args := n.printer(use); printer != nil && use.Format.Precision < 0 {
		f := p.Edit.New("Print whole numbers with all their digits", n.Func.Pkg())
		f.Doubt("1e23 prints as 99999999999999991611392")
		f.Rewrite(printer, f.Use(printer.Pos(), wholeFloat)+"($0).Text('f', -1)", fix.Args(args[0]))
		return f
	}
	f := p.Edit.New("Refuse numbers whose digits would change", n.Func.Pkg())
	f.Doubt("2^63 is refused, though a float64 holds it")
	f.Guard(fix.Refusal{Operand: n.operand, Name: "number", Lost: n.number.Changed, Message: "%v changes when it is written as a float64"})
	return f
}

// printer returns the call of a use that is strconv.FormatFloat(f, 'f', ...), or nil.
func (n *narrowing) printer(use flow.Use) (*ast.CallExpr, []fix.Operand) {
	call := use.Call
	isFormatFloat := call != nil && use.Is(flow.Written) && call.Bits > 0 && call.Arg == 0 && call.Func.Signature().Recv() == nil
	if !isFormatFloat || use.Format.Verb != 'f' {
		return nil, nil
	}
	if expr, args := n.pass.Operands(call); args != nil {
		return expr, args
	}
	return nil, nil
}

// hasTextPath reports whether the function also writes the number as text, outside of messages.
func (n *narrowing) hasTextPath() bool {
	return slices.ContainsFunc(n.pass.CallsOn(n.Args[0], n.Instr.Parent()), func(call *flow.Call) bool {
		return call.Has(model.Prints) && !n.pass.IsMessage(call)
	})
}
