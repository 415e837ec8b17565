package floatprec

// A big number goes through a float to where its digits matter. narrowedfix.go has the Go that is written.
//
//	f, _ := n.Float64()
//	return strconv.FormatFloat(f, 'f', -1, 64)

import (
	"fmt"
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
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var narrowedKind = &evidence.Kind{Name: "narrowed", Standing: evidence.PlainForm, Signals: []*evidence.Signal{
	evidence.Estimate, evidence.Ratio, evidence.Measure, evidence.ForPeople, evidence.FloatChosen, evidence.FloatArithmetic,
}}

// distantKind is for a float that is computed with, or travels, before it is taken for the number. That is no plain form.
var distantKind = &evidence.Kind{Name: narrowedKind.Name, Signals: narrowedKind.Signals}

// A narrowing is a call that rounds a big number to a float.
type narrowing struct {
	*flow.Call
	pass    *report.Pass
	expr    *ast.CallExpr
	operand fix.Operand // has no Expr if a fix cannot name the number
	number  model.Number
	binding *fix.Binding
	direct  bool // the call names its method, and is not made through a method value
}

func narrowingOf(p *report.Pass, call *flow.Call) *narrowing {
	n := &narrowing{Call: call, pass: p}
	n.number, _ = model.NumberOf(call.Args[0].Type())
	expr, args := p.Operands(call)
	if n.expr, n.direct = expr, args != nil; n.direct {
		n.operand, n.binding = args[0], p.Edit.Binding(expr)
	} else if method, ok := p.Edit.Reference(expr, call.Func).(*ast.SelectorExpr); ok && p.Info.Selections[method].Kind() == types.MethodVal {
		n.operand = p.Edit.Receiver(method)
	}
	return n
}

func narrowings(p *report.Pass) {
	// One fix repairs both sides of a comparison, and all the terms of a sum, so only the first is reported.
	partners := map[token.Pos]bool{}
	for call := range p.Calls(model.ToFloat) {
		n := narrowingOf(p, call)
		switch {
		case n.expr == nil || call.Result(0) == nil || partners[call.Instr.Pos()]:
		case readsAccuracy(call):
			n.considerExact()
		default:
			n.consider(partners)
		}
	}
}

// readsAccuracy reports whether the code looks at a second result that tells of rounding. An error does not.
func readsAccuracy(call *flow.Call) bool {
	return call.Result(1) != nil && !syntax.IsError(call.Result(1).Type())
}

func (n *narrowing) consider(partners map[token.Pos]bool) {
	p, trail := n.pass, n.pass.Paths.Follow(paths.Route{From: n.Instr})
	loss := report.Examine(n.expr, trail, report.Question{Matters: n.matters, InRange: true})
	loss.Number = n.Args[0]
	other := n.comparedWith(loss.Term)
	if other != nil && n.comparisons(other) != nil {
		partners[other.Instr.Pos()] = true
	}
	for _, part := range n.sumIn(trail).narrowings {
		partners[part.Instr.Pos()] = true
	}
	kind := distantKind
	if slices.ContainsFunc(trail.Paths, func(path paths.Path) bool { return n.isPlain(path) && slices.Contains(loss.Uses, path.Use) }) {
		kind = narrowedKind
	}
	p.Consider(report.Candidate{
		Kind: kind, Loss: loss, Checked: n.checked(trail.Uses),
		What:  fmt.Sprintf("%s keeps only %d bits", syntax.Quote(n.expr), trail.Start.Form.Bits),
		Fixes: report.One(func() *fix.Fix { return n.repair(trail, loss, other) }),
	})
}

// matters reports whether a use takes the float for the number itself. After arithmetic, only a way back to an exact type does.
func (n *narrowing) matters(path paths.Path) bool {
	switch {
	case path.Is(flow.MadeInteger | flow.MadeBig):
		return true
	case !path.IsDirect():
		return false
	case path.Is(flow.Compared) && !path.Remote:
		other := n.comparedWith(path.Term)
		return other != nil && !other.testsWhole(path.Instr)
	}
	return path.Is(flow.Keyed | flow.Written | flow.Encoded | flow.Escaped)
}

// isPlain reports whether a use gets the float as it is, and not by way of a field.
func (n *narrowing) isPlain(path paths.Path) bool {
	return path.IsDirect() && (path.Is(flow.Escaped) || !n.pass.IsFromField(path.Value))
}

// comparedWith returns the narrowing on the other side of a comparison, or nil.
func (n *narrowing) comparedWith(comparison *evaluate.Term) *narrowing {
	if comparison.Op != evaluate.Compare {
		return nil
	}
	var sides []*flow.Call
	for _, side := range comparison.Args {
		if call := n.pass.Paths.Call(side.Unguarded()); call != nil && call.Has(model.ToFloat) {
			sides = append(sides, call)
		}
	}
	switch {
	case len(sides) < 2:
		return nil
	case sides[0] == n.Call:
		return narrowingOf(n.pass, sides[1])
	}
	return narrowingOf(n.pass, sides[0])
}

// checked says how the code deals with the rounding, if it does.
func (n *narrowing) checked(uses flow.Uses) string {
	switch {
	case n.testsWhole(n.Instr):
		return "whole numbers are handled first"
	case slices.ContainsFunc(uses, n.isConvertedBack):
		return "the float is converted back and compared"
	case n.isCheckedBefore():
		return "the code has found that the number survives a float"
	}
	return ""
}

// testsWhole reports whether the code tells whole numbers apart. With at, the test must keep them from that instruction.
func (n *narrowing) testsWhole(at ssa.Instruction) bool {
	p := n.pass
	for _, test := range p.CallsOn(n.Args[0], n.Instr.Parent()) {
		if test.Op != model.IsWhole {
			continue
		}
		if at == nil {
			return true
		}
		isForWhole := p.Guarded(at.Block(), func(cond flow.Cond) bool { return cond.True && cond.Value == test.Result(0) })
		if !p.Precedes(at, test.Instr) && !isForWhole && !n.fallsThrough(test, at) {
			return true
		}
	}
	return false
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
	if !use.Is(flow.MadeBig|flow.Printed|flow.PrintedWhole) || use.Remote || use.Call == nil || use.Call.Result(0) == nil {
		return false
	}
	how := n.pass.TraceText(use.Call.Result(0)).How()
	onlyTested := how&^(flow.Compared|flow.TestedWhole|flow.Logged|flow.Used) == 0
	return onlyTested && (how&flow.Compared != 0 || use.How == flow.PrintedWhole)
}

// isCheckedBefore reports whether the same number was narrowed earlier to see if it survives, here or in a helper.
func (n *narrowing) isCheckedBefore() bool {
	p, number := n.pass, n.Args[0]
	if giver, _ := p.CallOf(number); giver != nil && len(giver.Args) == 1 {
		// A refusal that has no room for a statement is a function which passes the number on.
		callees, _ := p.Callees(giver)
		if len(callees) == 1 && slices.ContainsFunc(p.CallsOn(callees[0].Params[0], callees[0]), n.isCheck) {
			return true
		}
	}
	for _, call := range p.CallsOn(number, n.Instr.Parent()) {
		if call == n.Call || !p.Precedes(call.Instr, n.Instr) {
			continue
		}
		candidates := []*flow.Call{call}
		if call.Op == model.Same && !call.Has(model.ToFloat) && call.Result(0) != nil {
			candidates = p.CallsOn(call.Result(0), n.Instr.Parent())
		}
		callees, _ := p.Callees(call)
		for _, helper := range callees {
			index := slices.IndexFunc(call.Args, func(arg ssa.Value) bool { return p.Same(arg) == p.Same(number) })
			candidates = append(candidates, p.CallsOn(helper.Params[index], helper)...)
		}
		if slices.ContainsFunc(candidates, n.isCheck) {
			return true
		}
	}
	return false
}

func (n *narrowing) isCheck(call *flow.Call) bool {
	return call.Has(model.ToFloat) && (readsAccuracy(call) || slices.ContainsFunc(n.pass.Trace(call.Result(0), flow.Query{}), n.isConvertedBack))
}
