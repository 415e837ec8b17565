package floatprec

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A narrowing is a call that rounds a big number to a float.
type narrowing struct {
	*flow.Call
	pass    *report.Pass
	expr    *ast.CallExpr
	operand fix.Operand
	number  model.Number
	uses    flow.Uses
	binding *fix.Binding
	direct  bool // the call names its method, and is not made through a method value
}

func narrowingOf(p *report.Pass, call *flow.Call) *narrowing {
	n := &narrowing{Call: call, pass: p, uses: p.Trace(call.Result(0), flow.Query{})}
	n.number, _ = model.NumberOf(call.Args[0].Type())
	expr, args := p.Operands(call)
	if n.expr, n.direct = expr, args != nil; n.direct {
		n.operand, n.binding = args[0], p.Edit.Binding(expr)
	} else if method, ok := p.Edit.Reference(expr, call.Func).(*ast.SelectorExpr); ok && p.Info.Selections[method].Kind() == types.MethodVal {
		n.operand = p.Edit.Receiver(method)
	} else {
		return nil
	}
	return n
}

// narrowings finds a big number that goes through a float to where its digits matter.
func narrowings(p *report.Pass) {
	settled := map[*flow.Call]bool{}
	for call := range p.Calls(model.ToFloat) {
		n := narrowingOf(p, call)
		if n == nil || settled[call] || syntax.IsPosition(n.operand.Expr) || isDeclaredInexact(p, call) {
			continue
		}
		if readsAccuracy(call) {
			n.exactThenShortest()
			continue
		}
		sinks := n.sinks()
		if len(sinks) == 0 || n.isBounded() || n.testsWhole(call.Instr) || n.isChecked() || isFromFloat(p, call.Args[0]) || n.isFloatArithmetic() || n.hasExactSibling() {
			continue
		}
		f, partner := n.repair(sinks)
		if partner != nil {
			settled[partner.Call] = true
		}
		witness := "53 bits: " + witness53
		if n.isSingle() {
			witness = "24 bits: 16777217 becomes 16777216"
		}
		p.Found(n.expr, "narrowed", syntax.Quote(n.expr)+" is "+sinks[0].Fate.String()+", but keeps only "+witness, report.Sink(sinks[0]), f)
	}
}

func (n *narrowing) isSingle() bool {
	return syntax.Kind(n.Func.Signature().Results().At(0).Type()) == types.Float32
}

// readsAccuracy reports whether the code looks at a second result that tells of rounding. An error does not.
func readsAccuracy(call *flow.Call) bool {
	return call.Result(1) != nil && !syntax.IsError(call.Result(1).Type())
}

// sinks lists the uses to which the lost digits matter.
func (n *narrowing) sinks() flow.Uses {
	p := n.pass
	quotient := n.quotient()
	if isForFloats(p, n.Instr) || quotient != nil && !isConstant(p, quotient.Args[quotient.Arg+1], quotient.Instr) {
		return nil
	}
	// Code that asks for an inexact float, or for a larger unit, expects to hand on no more than a float.
	expected := quotient != nil || strings.Contains(n.Func.Name(), "Inexact")
	var sinks flow.Uses
	for _, use := range n.uses {
		switch {
		case n.isConvertedBack(use), isAskedFor(use):
			return nil
		case isProse(use):
		case use.Fate&flow.MadeInteger != 0 && !use.Remote:
			if !p.Ranges.OfType(use.Instr.(ssa.Value).Type()).Within(n.exact()) && quotient == nil && !model.Is(use.Instr.(ssa.Value).Type(), "time", "Duration") {
				sinks = append(sinks, use)
			}
		case use.Fate&flow.Compared != 0 && !use.Remote:
			if other := n.comparedWith(use); other != nil && !other.testsWhole(use.Instr) {
				sinks = append(sinks, use)
			}
		case use.Fate&(flow.MadeInteger|flow.Keyed|flow.Printed|flow.PrintedWhole|flow.MadeBig) != 0,
			use.Fate&(flow.Encoded|flow.Escaped) != 0 && !expected && (use.Object == nil || !forFloats.In(use.Object.Name())):
			sinks = append(sinks, use)
		}
	}
	slices.SortStableFunc(sinks, func(a, b flow.Use) int { return int(a.Fate&flow.Escaped) - int(b.Fate&flow.Escaped) })
	return sinks
}

// quotient returns the division that last made the number, or nil.
func (n *narrowing) quotient() *flow.Call {
	p := n.pass
	for number, at := n.Args[0], n.Call; ; {
		last, _ := p.CallOf(number)
		for _, call := range p.CallsOn(number, at.Instr.Parent()) {
			if call.InPlace && p.Same(call.Args[0]) == p.Same(number) && p.Precedes(call.Instr, at.Instr) && (last == nil || p.Precedes(last.Instr, call.Instr)) {
				last = call
			}
		}
		switch {
		case last == nil || last.Op != model.Quo && last.Op != model.Same && last.Op != model.Mul && last.Op != model.Abs:
			return nil
		case last.Op == model.Quo:
			if divisor, _ := flow.Int(last.Args[last.Arg+1]); divisor == 1 {
				return nil
			}
			if made, _ := model.NumberOf(last.Func.Signature().Results().At(0).Type()); made.Integer && isConstant(p, last.Args[last.Arg+1], last.Instr) {
				return nil
			}
			return last
		}
		number, at = last.Operand(), last
	}
}

func (n *narrowing) exact() interval.Interval {
	if n.isSingle() {
		return interval.Of(-1<<24, 1<<24)
	}
	return interval.Float64
}

func (n *narrowing) isBounded() bool {
	bounds := n.pass.Ranges.Trusted(n.Args[0], n.Instr)
	if from, _ := n.pass.CallOf(n.Args[0]); from != nil && from.Op == model.Same && flow.Constant(from.Operand()) == nil {
		bounds = bounds.Meet(n.pass.Ranges.Trusted(from.Operand(), from.Instr))
	}
	return bounds.Within(n.exact())
}

// testsWhole reports whether the code tells whole numbers apart, not only after at if that is given.
func (n *narrowing) testsWhole(at ssa.Instruction) bool {
	p := n.pass
	return slices.ContainsFunc(p.CallsOn(n.Args[0], n.Instr.Parent()), func(test *flow.Call) bool {
		return test.Op == model.IsWhole && (at == nil || !p.Precedes(at, test.Instr) && !p.Guarded(at.Block(), func(cond flow.Cond) bool {
			return cond.True && cond.Value == test.Result(0)
		}) && !n.fallsThrough(test, at))
	})
}

// fallsThrough reports whether a number that is found whole, but too large for an integer, still gets to at.
func (n *narrowing) fallsThrough(test *flow.Call, at ssa.Instruction) bool {
	p := n.pass
	return slices.ContainsFunc(p.CallsOn(n.Args[0], n.Instr.Parent()), func(call *flow.Call) bool {
		return call.Has(model.ToInt) && p.Precedes(test.Instr, call.Instr) && call.Instr.Parent() == at.Parent() && p.MayFollow(call.Instr, at)
	})
}

// isConvertedBack reports whether a use makes a number or text of the float only to compare it.
func (n *narrowing) isConvertedBack(use flow.Use) bool {
	if use.Fate&(flow.MadeBig|flow.Printed|flow.PrintedWhole) == 0 || use.Remote || use.Call.Result(0) == nil {
		return false
	}
	fate := n.pass.TraceText(use.Call.Result(0)).Fate()
	return fate&^(flow.Compared|flow.TestedWhole|flow.Logged|flow.Used) == 0 && (fate&flow.Compared != 0 || use.Fate == flow.PrintedWhole)
}

// isChecked reports whether the same number was narrowed before to see if it survives, here or in a helper.
func (n *narrowing) isChecked() bool {
	p := n.pass
	checks := func(call *flow.Call) bool {
		if !call.Has(model.ToFloat) {
			return false
		}
		other := &narrowing{Call: call, pass: p}
		return readsAccuracy(call) || slices.ContainsFunc(p.Trace(call.Result(0), flow.Query{}), other.isConvertedBack)
	}
	checksParam := func(call *flow.Call, number ssa.Value) bool {
		callees, _ := p.Callees(call)
		index := slices.IndexFunc(call.Args, func(arg ssa.Value) bool { return p.Same(arg) == p.Same(number) })
		return slices.ContainsFunc(callees, func(fn *ssa.Function) bool { return slices.ContainsFunc(p.CallsOn(fn.Params[index], fn), checks) })
	}
	return slices.ContainsFunc(p.CallsOn(n.Args[0], n.Instr.Parent()), func(call *flow.Call) bool {
		if call == n.Call || !p.Precedes(call.Instr, n.Instr) {
			return false
		}
		if call.Op == model.Same && !call.Has(model.ToFloat) && call.Result(0) != nil {
			return slices.ContainsFunc(p.CallsOn(call.Result(0), n.Instr.Parent()), checks)
		}
		return checks(call) || checksParam(call, n.Args[0])
	})
}

// comparedWith returns the narrowing that a use compares this one with, or nil.
func (n *narrowing) comparedWith(use flow.Use) *narrowing {
	for _, operand := range use.Instr.Operands(nil) {
		if *operand == use.Value || *operand == nil || !syntax.Is((*operand).Type(), types.IsFloat) {
			continue
		}
		for _, origin := range n.pass.Origins(*operand, flow.Back{Elements: true}) {
			if call, _ := n.pass.CallOf(origin); call != nil && call.Has(model.ToFloat) {
				return narrowingOf(n.pass, call)
			}
		}
	}
	return nil
}
