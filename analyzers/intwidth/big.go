package intwidth

import (
	"fmt"
	"go/types"
	"maps"
	"math/big"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// bigNumbers finds a big number from outside that is made a machine integer with no check.
func bigNumbers(p *report.Pass, sources []candidates.Source) {
	// Int64 is everywhere, so only the functions that a number from outside can reach are looked at.
	reached := p.Naming(func(fn *types.Func) bool { return p.Row(fn).Has(model.DecodesText) })
	for _, wide := range sources {
		for _, use := range wide.Uses.With(flow.MadeInteger) {
			reached[p.DeclOf(use.Instr.Parent())] = true
		}
	}
	cuts := func(fn *types.Func) bool { return p.Row(fn).Has(model.ToInt) && fn.Pkg() != p.Types }
	cutting := p.Naming(cuts)
	maps.DeleteFunc(reached, func(decl *syntax.Decl, _ bool) bool { return !cutting[decl] })
	for call := range p.CallsAmong(reached, cuts) {
		expr, args := p.Operands(call)
		result := call.Result(0)
		if args == nil || result == nil || call.Result(1) != nil || syntax.IsPosition(args[0].Expr) {
			continue
		}
		bounds, limits := p.Ranges.Wide(call.Args[0], call.Instr), p.Ranges.OfType(result.Type())
		if bounds.Within(limits) || !isKept(p, result) || isCheckedAfter(p, call) || p.IsAboutTime(call) {
			continue
		}
		before, after := bounds.Overflow(limits)
		number, _ := model.NumberOf(call.Args[0].Type())
		switch {
		case number.Binary && before.Sign() > 0:
			after = limits.Hi
		case number.Binary:
			after = limits.Lo
		case syntax.Is(result.Type(), types.IsUnsigned) && before.Sign() < 0:
			after = new(big.Int).SetUint64(before.Uint64())
		}
		f := p.Edit.New("Check that the number fits", call.Func.Pkg())
		f.Guard(fix.Refusal{Operand: args[0], Name: "number", Lost: call.Lost, Message: "%v does not fit " + result.Type().String()})
		p.Found(expr, "big", fmt.Sprintf("%s cuts a number from outside with no check: %v becomes %v", syntax.Quote(expr), before, after),
			readBefore(p, call), f)
	}
}

// isKept reports whether an integer is used for more than a message, an order or an RSA exponent, which that package checks.
func isKept(p *report.Pass, integer ssa.Value) bool {
	uses := p.Trace(integer, flow.Query{Through: func(use flow.Use) bool { return use.Fate == flow.Converted }})
	return slices.ContainsFunc(uses.With(^flow.Converted), isKeeping) && !slices.ContainsFunc(uses, func(use flow.Use) bool {
		return use.Object != nil && use.Object.Pkg().Path() == "crypto/rsa"
	})
}

// isCheckedAfter reports whether the code asks only afterwards if the number fits, or converts back to compare.
func isCheckedAfter(p *report.Pass, call *flow.Call) bool {
	asked := slices.ContainsFunc(p.CallsOn(call.Args[0], call.Instr.Parent()), func(other *flow.Call) bool {
		return (other.Op == model.IsInt64 || other.Op == model.IsUint64 || other.Op == model.BitLen) && p.Precedes(call.Instr, other.Instr)
	})
	return asked || slices.ContainsFunc(p.CallsOn(call.Result(0), call.Instr.Parent()), func(back *flow.Call) bool {
		return back.Op == model.Same && p.Trace(back.Result(0), flow.Query{}).Fate()&flow.Compared != 0
	})
}

// readBefore finds the source of a number, or else the number's nearest origin.
func readBefore(p *report.Pass, call *flow.Call) report.Related {
	related := report.Related{Pos: call.Instr.Pos(), Message: "the number is cut here"}
	p.Origins(call.Args[0], flow.Back{
		Through: func(c *flow.Call) bool { return c.Op != model.NoOp },
		Stop: func(v ssa.Value) bool {
			if v.Parent() == nil {
				return true
			}
			from, _ := p.CallOf(v)
			for _, c := range append([]*flow.Call{from}, p.CallsOn(v, v.Parent())...) {
				if c != nil && c.Has(model.Wide) {
					related = readAt(c)
					return true
				}
			}
			return false
		},
	})
	return related
}
