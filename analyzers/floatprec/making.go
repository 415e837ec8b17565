package floatprec

// Most kinds start at a call that makes a big number of a float. This file holds what they share.

import (
	"go/ast"
	"go/types"
	"iter"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A making is a call that makes a big number of a float, such as big.NewFloat(f).
type making struct {
	*flow.Call
	pass   *report.Pass
	expr   *ast.CallExpr
	args   []fix.Operand // nil if the call does not spell them out
	float  ast.Expr
	number model.Number
}

// makingOf returns nil for a call that is not in the source.
func makingOf(p *report.Pass, call *flow.Call) *making {
	expr, args := p.Operands(call)
	if expr == nil || !call.Has(model.FromFloat) {
		return nil
	}
	m := &making{Call: call, pass: p, expr: expr, args: args, float: expr}
	if args != nil {
		m.float = args[call.Arg].Expr
	}
	m.number, _ = model.NumberOf(call.Func.Signature().Results().At(0).Type())
	return m
}

func makings(p *report.Pass) iter.Seq[*making] {
	return func(yield func(*making) bool) {
		for call := range p.Calls(model.FromFloat) {
			if m := makingOf(p, call); m != nil && !yield(m) {
				return
			}
		}
	}
}

// trail follows the big number. A constant is taken as the source spells it.
func (m *making) trail(toward ...ssa.Value) *paths.Trail {
	route := paths.Route{From: m.Instr, Toward: toward}
	if spelled := m.constant(); spelled != nil {
		route.Given = map[ssa.Value]*evaluate.Term{m.Operand(): evaluate.NewLiteral(spelled, m.pass.Paths.FormOf(m.Operand().Type()))}
	}
	return m.pass.Paths.Follow(route)
}

// floatOf returns the float that the start of a making's path is given.
func floatOf(start *evaluate.Term) *evaluate.Term {
	if len(start.Args) == 0 {
		return start
	}
	return start.Args[0].Unguarded()
}

// needsDigits reports whether the use at the end of a path needs more of a number than a float64 holds.
func needsDigits(path paths.Path) bool {
	return path.Is(flow.Escaped | flow.Encoded | flow.Written | flow.MadeInteger | flow.Compared | flow.TestedWhole | flow.Keyed | flow.Used)
}

// newFix starts a fix of the call, or returns nil if its operands cannot be named.
func (m *making) newFix(title string) *fix.Fix {
	if m.args == nil {
		return nil
	}
	return m.pass.Edit.New(title, m.Func.Pkg())
}

// rewrite replaces the call by one of its row's templates.
func (m *making) rewrite(f *fix.Fix, template string, operands ...fix.Operand) {
	args := fix.Args(operands...)
	if m.Arg > 0 {
		args['r'] = m.args[0]
		// A new Float has nothing to add to the one that it would be set to.
		if inner, sets := strings.CutPrefix(template, "$r.Set("); sets && isNew(f, m.args[0].Expr) {
			template = strings.TrimSuffix(inner, ")")
		}
	}
	if results := m.Func.Signature().Results(); results.Len() == 2 {
		// The exact setters cannot fail, and so have one result.
		template = "func() (" + f.TypeName(m.expr.Pos(), results.At(0).Type()) + ", error) { return " + template + ", nil }()"
	}
	f.Lib = m.Func.Pkg()
	f.Rewrite(m.expr, template, args)
}

func isNew(f *fix.Fix, e ast.Expr) bool {
	call, ok := e.(*ast.CallExpr)
	if !ok {
		return false
	}
	_, builtin := f.Info.Uses[syntax.Name(call.Fun)].(*types.Builtin)
	return builtin
}

// rewriteBig replaces the call by a template that gives a *big.Float.
func (m *making) rewriteBig(f *fix.Fix, template string, operands ...fix.Operand) {
	m.rewrite(f, strings.Replace(m.FromBig, "$0", template, 1), operands...)
}

// taking returns the term of the call once it is given an exact number or a big.Float in place of the float.
func (m *making) taking(old, number *evaluate.Term) *evaluate.Term {
	if old.Form.Kind != evaluate.BigFloat {
		return number.To(evaluate.Form{})
	}
	step := number.To(evaluate.Precision(0))
	step.Into = old.Into
	return step
}

// spelledAs returns the expression that the float stands for: itself, or the value of the local variable that it is the
// only use of. In that case the binding is returned too, so that a fix can give the variable another type.
func (m *making) spelledAs(instr ssa.Instruction) (ast.Expr, *fix.Binding) {
	expr, _ := m.pass.At(instr.Pos()).(ast.Expr)
	if expr == nil || ast.Unparen(m.float) == expr {
		return expr, nil
	}
	if binding := m.pass.Edit.Binding(expr); binding != nil && len(binding.Uses) == 1 && ast.Unparen(m.float) == binding.Uses[0] {
		return expr, binding
	}
	return nil, nil
}

// replaceFloat replaces the call by outer, in which $0 is inner on some operands. inner takes the place of the float's own expression.
func (m *making) replaceFloat(f *fix.Fix, binding *fix.Binding, outer, inner string, operands ...fix.Operand) {
	if binding == nil {
		m.rewrite(f, strings.Replace(outer, "$0", inner, 1), operands...)
		return
	}
	f.Rebind(binding, 1, inner, fix.Args(operands...))
	m.rewrite(f, outer, fix.Expr(m.float))
}
