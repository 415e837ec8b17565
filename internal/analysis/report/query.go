package report

import (
	"go/ast"
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// Operands returns a call's expression and its operands, the receiver first.
// The operands are nil where a fix could not name them, as in a call to a function value.
func (p *Pass) Operands(call *flow.Call) (*ast.CallExpr, []fix.Operand) {
	expr := p.Syntax(call)
	return expr, p.Edit.Arguments(expr, call.Func)
}

// ConversionAt returns the expression of an explicit conversion, or nil.
func (p *Pass) ConversionAt(instr ssa.Instruction) *ast.CallExpr {
	if expr, ok := p.At(instr.Pos()).(*ast.CallExpr); ok && p.Conversion(expr) != nil {
		return expr
	}
	return nil
}

// ConversionOf returns the conversion that e is the operand of, or nil.
func (p *Pass) ConversionOf(e ast.Node) *ast.CallExpr {
	if parent, child := p.Context(e); child != nil && p.Conversion(parent) == child {
		return parent.(*ast.CallExpr)
	}
	return nil
}

// IsTestedForZero reports whether all that happens to a number is to be compared with zero.
func (p *Pass) IsTestedForZero(v ssa.Value) bool {
	return v != nil && !slices.ContainsFunc(p.Users(v), func(user ssa.Instruction) bool {
		compare, ok := user.(*ssa.BinOp)
		if !ok || !flow.IsComparison(compare.Op) {
			return true
		}
		zero, constant := flow.Int(compare.Y)
		return !constant || zero != 0
	})
}

// IsAboutTime reports whether the function round a call returns a time or a duration, for which 64 bits are plenty.
func (p *Pass) IsAboutTime(call *flow.Call) bool {
	results := call.Instr.Parent().Signature.Results()
	return results.Len() > 0 && (model.Is(results.At(0).Type(), "time", "Time") || model.Is(results.At(0).Type(), "time", "Duration"))
}

// NeedsEveryDigit reports whether an integer is no measure, and is used for more than a comparison or a log.
func (p *Pass) NeedsEveryDigit(integer ssa.Value) bool {
	return !p.IsMeasured(integer) && p.Trace(integer, flow.Query{}).Fate()&^(flow.Compared|flow.Logged|flow.Converted) != 0
}

// IsMeasured reports whether an integer is a time, a size or a small count, by its type or by what is done with it.
// A float64 holds every such number.
func (p *Pass) IsMeasured(integer ssa.Value) bool {
	if named := model.Named(integer.Type()); named != nil && syntax.IsMeasure(named.Obj().Name()) {
		return true
	}
	return slices.ContainsFunc(p.Users(integer), func(user ssa.Instruction) bool {
		switch user := user.(type) {
		case *ssa.Store:
			return flow.FieldOf(user.Addr) != nil && syntax.IsMeasure(flow.FieldOf(user.Addr).Name())
		case *ssa.BinOp:
			// A larger unit drops the last digits anyway.
			divisor, _ := flow.Int(user.Y)
			return user.Op == token.QUO && divisor >= 1000
		case *ssa.ChangeType:
			return p.IsMeasured(user)
		case *ssa.Call:
			call, _ := p.CallOf(user)
			return call.Op == model.Timestamp && call.Args[0] == integer
		}
		return false
	})
}
