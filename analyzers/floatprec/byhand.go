package floatprec

// Code that rounds by hand cuts a scaled float as one of its steps, and then makes up for what the cut drops:
//
//	cents := int64(price * 100)
//	if price*100-float64(cents) >= 0.5 {
//		cents++
//	}

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// roundedByHand says how the code makes up for a cut, if it does.
func roundedByHand(p *report.Pass, cut ssa.Instruction) string {
	result := cut.(ssa.Value)
	float := bounds.Converted(result)
	if rounding, _ := p.CallOf(result); rounding != nil {
		float = rounding.Args[0]
	}
	switch {
	case slices.ContainsFunc(p.CallsOn(float, cut.Parent()), func(call *flow.Call) bool {
		return (call.Op == model.Fraction || call.Rounding >= model.Nearest) && p.Precedes(call.Instr, cut)
	}):
		return "the code has looked at the fraction first"
	case testsRemainder(p, result, float):
		return "the code tests what the cut has dropped"
	case dropsGuardDigit(p, result):
		return "the cut keeps a further digit, which the code then rounds away"
	}
	return ""
}

// testsRemainder reports whether the result of a cut is set against the float: by their difference, or by scaling it back.
func testsRemainder(p *report.Pass, result, float ssa.Value) bool {
	isCompared := func(v ssa.Value) bool { return p.Trace(v, flow.Query{Local: true}).Has(flow.Compared) }
	scaling, _ := float.(*ssa.BinOp)
	isUnscaled := func(v ssa.Value) bool { return scaling != nil && p.Same(v) == p.Same(scaling.X) }
	goesOn := func(use flow.Use) bool { return use.Is(flow.Converted|flow.Computed) && use.Call == nil }
	return slices.ContainsFunc(p.Trace(result, flow.Query{Local: true, Through: goesOn}), func(use flow.Use) bool {
		op, ok := use.Instr.(*ssa.BinOp)
		if !ok || !syntax.Is(op.X.Type(), types.IsFloat) {
			return false
		}
		isDifference := op.Op == token.SUB && (p.Same(op.X) == p.Same(float) || p.Same(op.Y) == p.Same(float))
		return isDifference && isCompared(op) || flow.IsComparison(op.Op) && (isUnscaled(op.X) || isUnscaled(op.Y))
	})
}

// dropsGuardDigit reports whether an integer serves only for (n + 5) / 10, or the like.
func dropsGuardDigit(p *report.Pass, integer ssa.Value) bool {
	onlyOperation := func(v ssa.Value, op token.Token) (result ssa.Value, operand int64) {
		if users := p.Users(v); len(users) == 1 {
			if operation, ok := users[0].(*ssa.BinOp); ok && operation.Op == op {
				operand, _ = flow.Int(operation.Y)
				return operation, operand
			}
		}
		return nil, 0
	}
	sum, half := onlyOperation(integer, token.ADD)
	if half == 0 {
		return false
	}
	_, unit := onlyOperation(sum, token.QUO)
	return unit == 2*half && syntax.Is(integer.Type(), types.IsInteger)
}
