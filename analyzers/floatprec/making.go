package floatprec

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// witness53 is the first integer that a float64 cannot hold, and what it becomes.
const witness53 = "9007199254740993 becomes 9007199254740992"

// A making is a call that makes a big number of a float.
type making struct {
	*flow.Call
	expr   *ast.CallExpr
	args   []fix.Operand
	float  ast.Expr
	number model.Number
}

// makingOf returns nil where a finding is unwanted, or is there already, or could have no fix.
func makingOf(p *report.Pass, call *flow.Call) *making {
	expr, args := p.Operands(call)
	if args == nil || !call.Has(model.FromFloat) || p.Reported(expr) || isDeclaredInexact(p, call) {
		return nil
	}
	number, _ := model.NumberOf(call.Func.Signature().Results().At(0).Type())
	return &making{call, expr, args, args[call.Arg].Expr, number}
}

func makings(p *report.Pass, yield func(*making)) {
	for call := range p.Calls(model.FromFloat) {
		if m := makingOf(p, call); m != nil {
			yield(m)
		}
	}
}

func isDeclaredInexact(p *report.Pass, call *flow.Call) bool {
	fn := p.DeclOf(call.Instr.Parent()).Func
	return fn != nil && p.Approximate(fn)
}

// rewrite replaces the call by one of its row's templates.
func (m *making) rewrite(f *fix.Fix, template string, operands ...fix.Operand) {
	args := fix.Args(operands...)
	if m.Arg > 0 {
		args['r'] = m.args[0]
		// A new Float has nothing to add to the one that it would be set to.
		if made, ok := m.args[0].Expr.(*ast.CallExpr); ok && strings.HasPrefix(template, "$r.Set(") {
			if _, builtin := f.Info.Uses[syntax.Name(made.Fun)].(*types.Builtin); builtin {
				template = strings.TrimSuffix(strings.TrimPrefix(template, "$r.Set("), ")")
			}
		}
	}
	if m.Func.Signature().Results().Len() == 2 {
		// The exact setters cannot fail, and so have one result.
		template = "func() (" + f.TypeName(m.expr.Pos(), m.Func.Signature().Results().At(0).Type()) + ", error) { return " + template + ", nil }()"
	}
	f.Rewrite(m.expr, template, args)
}

// outcome is what becomes of the big number that a call makes, and of all that is computed from it.
func outcome(p *report.Pass, call *flow.Call) flow.Uses {
	if call.InPlace {
		return filled(p, call.Args[0], call)
	}
	return p.Trace(call.Result(0), flow.Query{Through: passesOn})
}

// filled is outcome for a number that the call writes.
func filled(p *report.Pass, number ssa.Value, call *flow.Call) flow.Uses {
	return p.Trace(number, flow.Query{Through: passesOn, Filled: true, At: call.Instr})
}

func passesOn(use flow.Use) bool {
	call := use.Call
	return call != nil && use.Index >= call.Arg && (call.Has(model.Computes) || call.InPlace && call.Has(model.Rounds|model.SetsPrecision))
}

// matters reports whether a use needs more of a number than a float64 holds.
func matters(use flow.Use) bool {
	const exacting = flow.Escaped | flow.Encoded | flow.Printed | flow.PrintedWhole | flow.PrintedFixed | flow.MadeInteger | flow.Compared | flow.Keyed
	return use.Fate&exacting != 0 || use.Fate&flow.Used != 0 && (use.Call == nil || !use.Call.Has(model.ParsesInto))
}

// isTruncation reports whether a use takes the integer part of a big number.
func isTruncation(use flow.Use) bool {
	if use.Fate&flow.MadeInteger != 0 {
		return true
	}
	if use.Call == nil || use.Call.Op != model.Same || use.Index != 0 || use.Call.InPlace {
		return false
	}
	number, _ := model.NumberOf(use.Call.Func.Signature().Results().At(0).Type())
	return number.Integer
}

// showsPrecision reports whether more bits could change how a fraction prints.
func showsPrecision(uses flow.Uses) bool {
	return uses.Fate()&(flow.Escaped|flow.Printed|flow.Encoded) != 0
}

func hasOp(uses flow.Uses, ops ...model.Op) bool {
	return slices.ContainsFunc(uses, func(use flow.Use) bool { return use.Call != nil && slices.Contains(ops, use.Call.Op) })
}

// isFromFloat reports whether a big number holds no more than a float64 does.
func isFromFloat(p *report.Pass, number ssa.Value) bool {
	return !slices.ContainsFunc(p.Origins(number, flow.Back{Stop: func(v ssa.Value) bool {
		call, _ := p.CallOf(v)
		return call != nil && call.InPlace && !call.Has(model.SetsPrecision)
	}}), func(origin ssa.Value) bool {
		call, _ := p.CallOf(origin)
		return call == nil || !call.Has(model.FromFloat) || slices.ContainsFunc(p.CallsOn(origin, origin.Parent()), func(other *flow.Call) bool {
			return other.Has(model.Rounds) && p.Same(other.Args[0]) == p.Same(origin)
		})
	})
}

// rewriteBig replaces the call by a template that gives a *big.Float.
func (m *making) rewriteBig(f *fix.Fix, template string, operand fix.Operand) {
	m.rewrite(f, strings.Replace(m.FromBig, "$0", template, 1), operand)
}

// isData reports whether a float may be one that was given, rather than a constant or the inexact result of arithmetic.
func isData(p *report.Pass, float ssa.Value) bool {
	return slices.ContainsFunc(p.Origins(float, flow.Back{}), func(origin ssa.Value) bool {
		switch origin.(type) {
		case *ssa.Const, *ssa.BinOp, *ssa.Convert, *ssa.MultiConvert:
			return false
		}
		call, _ := p.CallOf(origin)
		return call == nil || !call.Has(model.Approximates|model.Keeps|model.ToFloat)
	})
}
