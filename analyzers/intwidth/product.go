package intwidth

// A parsed integer is multiplied by a unit that the text or the caller picks, and the product wraps:
//
//	return n * unit, nil  ->  if unit != 0 && n*unit/unit != n { return 0, fmt.Errorf(...) }
//	                          return n * unit, nil

import (
	"go/ast"
	"go/token"
	"go/types"
	"math/big"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var productKind = &evidence.Kind{Name: "product", Standing: evidence.StrictOnly, Signals: []*evidence.Signal{evidence.OwnText}}

// products looks only at parsers: functions that read the number themselves, and return what they make of it or an error.
func products(p *report.Pass, sources []candidates.Source) {
	for _, wide := range sources {
		results := wide.Call.Instr.Parent().Signature.Results()
		if !wide.Call.Has(model.Parses) || wide.Call.Op == model.Bytes || results.Len() != 2 || !syntax.IsError(results.At(1).Type()) {
			continue
		}
		for _, use := range wide.Uses.With(flow.Computed) {
			product, ok := use.Instr.(*ssa.BinOp)
			if ok && product.Op == token.MUL && product.Parent() == wide.Call.Instr.Parent() && isParsed(p, use.Value, wide) && syntax.Is(product.Type(), types.IsInteger) {
				considerProduct(p, wide, product, use.Value)
			}
		}
	}
}

func isParsed(p *report.Pass, v ssa.Value, wide candidates.Source) bool {
	return slices.Contains(p.Origins(v, flow.Back{Local: true, Whole: true}), wide.Value)
}

func considerProduct(p *report.Pass, wide candidates.Source, product *ssa.BinOp, parsed ssa.Value) {
	node, number, unit := factorsOf(p, product, parsed)
	form, factor := p.Paths.FormOf(product.Type()), product.Y
	if factor == parsed {
		factor = product.X
	}
	// A fixed unit is mostly that of a time or a statistic, whose numbers are absurd long before they wrap.
	if count, _ := p.CallOf(factor); node == nil || flow.Constant(factor) != nil || count != nil && count.Op == model.Small || model.Is(product.Type(), "time", "Duration") {
		return
	}
	given := evaluate.NewInput(p.Paths.FormOf(parsed.Type()), p.Bounds.Wide(parsed, product))
	term := given.Then(evaluate.Mul, form, p.Paths.Value(factor, product))
	c := report.Candidate{Kind: productKind, What: "the product of " + syntax.Quote(number) + " and " + syntax.Quote(unit) + " may wrap"}
	c.Loss = evidence.Loss{Node: node, Step: product, Source: wide.Call, Term: term, Witness: term.Witness(evaluate.Search{Suspect: term})}
	c.Uses = keptUses(p, product).With(flow.Returned | flow.Stored)
	isFloat := func(user ssa.Instruction) bool {
		conversion, ok := user.(*ssa.Convert)
		return ok && syntax.Is(conversion.Type(), types.IsFloat)
	}
	if isTestedForOverflow(p, product) || slices.ContainsFunc(p.Users(parsed), isFloat) {
		c.Checked = "the code tests the product, or works it out in floats as well"
	}
	c.Fixes = report.One(func() *fix.Fix {
		f := p.Edit.New("Refuse a number whose product does not fit", nil)
		refusal := fix.Refusal{Operand: fix.Expr(number), More: []fix.Operand{fix.Factor(unit)}, Name: "n", Lost: "$1 != 0 && $0*$1/$1 != $0", Message: "%d is too large for its unit"}
		if p.Bounds.Of(factor, product).Has(big.NewInt(-1)) && p.Bounds.Of(parsed, product).Has(form.Limits().Lo) {
			// The least integer is its own negative, so the quotient would not show it.
			refusal.Lost += " || $0 < 0 && $1 < 0 && $0*$1 < 0"
		}
		if !f.IsStable(unit) {
			f.Doubt("the unit is evaluated more than once")
		}
		f.Guard(refusal)
		f.Judged(evaluate.Judge(term, given.Then(evaluate.Mul, evaluate.Form{}, term.Args[1]).Refusing(evaluate.InRange, form).To(form), c.Witness))
		doubtLaterTest(p, f, parsed, product)
		return f
	})
	p.Consider(c)
}

// factorsOf returns the expression or the statement of a product, and its two factors. They are nil if it is not in the source.
func factorsOf(p *report.Pass, product *ssa.BinOp, first ssa.Value) (node ast.Node, x, y ast.Expr) {
	if expr, ok := p.At(product.Pos()).(*ast.BinaryExpr); ok {
		node, x, y = expr, expr.X, expr.Y
	} else if assign := assignmentOf(p, product); assign != nil && assign.Tok == token.MUL_ASSIGN {
		node, x, y = assign, assign.Lhs[0], assign.Rhs[0]
	}
	if first != product.X {
		x, y = y, x
	}
	return node, x, y
}

// isTestedForOverflow reports whether a product, or another with one of its factors, is divided again or put in order with anything.
func isTestedForOverflow(p *report.Pass, product *ssa.BinOp) bool {
	isTest := func(use flow.Use) bool {
		op, ok := use.Instr.(*ssa.BinOp)
		return ok && (flow.IsOrdering(op.Op) || op.Op == token.QUO)
	}
	onward := flow.Query{Local: true, Through: func(use flow.Use) bool { return use.Is(flow.Converted) && !use.Remote }}
	for other := range p.Operations(product.Parent()) {
		isAlike := other.Op == token.MUL && slices.ContainsFunc([]ssa.Value{other.X, other.Y}, func(factor ssa.Value) bool {
			return flow.Constant(factor) == nil && (p.Same(factor) == p.Same(product.X) || p.Same(factor) == p.Same(product.Y))
		})
		if isAlike && slices.ContainsFunc(p.Trace(other, onward), isTest) {
			return true
		}
	}
	return false
}
