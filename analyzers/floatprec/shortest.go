package floatprec

import (
	"go/ast"
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

const witness63 = "9223372036854775808 prints as 9223372036854776000"

var wholeFloat = fix.Helper{Name: "newExactFloat", Code: `
// NAME is big.NewFloat, except that a whole number prints with all its digits.
func NAME(f float64) *@big.Float {
	n := @big.NewFloat(f)
	if n.IsInt() {
		n.SetPrec(1024)
	}
	return n
}`}

// shortestFloats finds a float64 that becomes a big.Float of 53 bits, and prints with the digits of that precision.
func shortestFloats(p *report.Pass) {
	check := func(m *making, uses flow.Uses, plain bool) {
		if m == nil || !isData(p, m.Operand()) || p.Ranges.Trusted(m.Operand(), m.Instr).Within(interval.Float64) ||
			uses.Fate()&flow.Rounded != 0 || slices.ContainsFunc(p.CallsOn(m.Operand(), m.Instr.Parent()), isRounding) {
			return
		}
		sink := slices.IndexFunc(uses, func(use flow.Use) bool {
			prints := use.Fate&(flow.Printed|flow.Encoded) != 0 || use.Call != nil && use.Call.Has(model.TenDigits) && keepsText(p, use.Call) != nil
			return (prints || plain && use.Fate&(flow.Returned|flow.Stored) != 0) &&
				// A library's value hands out only copies of its number.
				(m.Makes != "" || !candidates.IsPrecise(p.Package, uses, use.Instr))
		})
		if sink < 0 || hasOp(uses, model.IsWhole) {
			return
		}
		f := p.Edit.New("Give whole numbers the precision that they need", m.Func.Pkg())
		f.Review = uses.Fate()&(flow.Escaped|flow.Computed) != 0 && uses.Fate()&(flow.Printed|flow.Encoded) == 0
		m.rewriteBig(f, f.Use(m.expr.Pos(), wholeFloat)+"($0)", fix.Expr(m.float))
		p.Found(m.expr, "shortest", syntax.Quote(m.expr)+" keeps 53 bits, so "+witness63, report.Sink(uses[sink]), f)
	}
	for _, narrow := range candidates.Narrow(p.Package) {
		if narrow.Call != nil {
			check(makingOf(p, narrow.Call), narrow.Uses, !isForFloats(p, narrow.Call.Instr))
		}
	}
	makings(p, func(m *making) {
		if m.Makes != "" {
			check(m, p.Trace(m.Result(0), flow.Query{}), false)
		}
	})
}

// isRounding reports whether a call is one by which code tells whole floats from others.
func isRounding(call *flow.Call) bool { return call.Has(model.Keeps) && call.Op == model.Same }

// exactThenShortest finds a float64 that is checked to be exact, and then printed or sent in its shortest form.
func (n *narrowing) exactThenShortest() {
	p := n.pass
	var test *ssa.BinOp
	sink := slices.IndexFunc(n.uses, func(use flow.Use) bool {
		return use.Fate&(flow.Printed|flow.Encoded) != 0 && use.Instr.Parent() == n.Instr.Parent() &&
			p.Guarded(use.Instr.Block(), func(cond flow.Cond) bool {
				x, y, equal, _ := flow.Equality(cond)
				if accuracy, known := flow.Int(y); x != n.Result(1) || !equal || !known || accuracy != 0 {
					return false
				}
				test = cond.Value.(*ssa.BinOp)
				return true
			})
	})
	if sink < 0 || n.testsWhole(nil) || n.isBounded() || n.number.Text == "" {
		return
	}
	condition, _ := p.At(test.Pos()).(*ast.BinaryExpr)
	f := p.Edit.New("Send whole numbers the other way", n.Func.Pkg())
	if printer, args := n.printer(n.uses[sink]); condition != nil && n.number.Binary && p.Edit.IsStable(n.operand.Expr) && n.hasTextPath() {
		// What is sent changes its form, which readers must expect.
		f.Review = printer == nil
		template := "$0 && !$1.IsInt()"
		if condition.Op == token.NEQ {
			template = f.Disjunction(condition, "$0 || $1.IsInt()")
		}
		f.Rewrite(condition, template, fix.Args(fix.Expr(condition), n.operand))
	} else if printer != nil {
		f.Title = "Print whole numbers with all their digits"
		f.Rewrite(printer, f.Use(printer.Pos(), wholeFloat)+"($0).Text('f', -1)", fix.Args(args[0]))
	} else if statement, ok := n.statement(); ok {
		f.Title, f.Review = "Refuse numbers whose digits would change", false
		f.RefuseAfter(statement, fix.Refusal{Operand: n.operand, Lost: n.number.Changed, Message: "%v changes when it is written as a float64"})
	} else {
		return
	}
	p.Found(n.expr, "shortest", syntax.Quote(n.expr)+" can be exact and still be written with other digits: "+witness63, report.Sink(n.uses[sink]), f)
}

// printer returns the call of a use that is strconv.FormatFloat(f, 'f', -1, 64), or nil.
func (n *narrowing) printer(use flow.Use) (*ast.CallExpr, []fix.Operand) {
	if call := use.Call; call != nil && use.Fate == flow.Printed && call.Bits > 0 && call.Arg == 0 && call.Func.Signature().Recv() == nil {
		if format, _ := flow.Int(call.Args[1]); format == 'f' {
			if expr, args := n.pass.Operands(call); args != nil {
				return expr, args
			}
		}
	}
	return nil, nil
}

// hasTextPath reports whether the function also writes the number as text, outside of messages.
func (n *narrowing) hasTextPath() bool {
	return slices.ContainsFunc(n.pass.CallsOn(n.Args[0], n.Instr.Parent()), func(call *flow.Call) bool {
		return call.Has(model.Prints) && !n.pass.IsMessage(call)
	})
}
