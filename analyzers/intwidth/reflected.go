package intwidth

import (
	"fmt"
	"go/ast"
	"go/types"
	"math"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// reflected finds a wide integer that reflection stores in a field of any size, which wraps without a word.
func reflected(p *report.Pass, sources []candidates.Source) {
	for _, wide := range sources {
		for _, use := range wide.Uses {
			set := use.Call
			if set == nil || !set.Has(model.Wraps) || use.Index != 1 || asksOverflow(p, set) || isTestedByHand(p, wide, set) || spellsBits(wide.Call) {
				continue
			}
			bounds := p.Ranges.Wide(use.Value, use.Instr)
			to := narrowestKind(p, set, bounds)
			expr, args := p.Operands(set)
			if to == nil || bounds.Within(p.Ranges.OfType(to)) || args == nil || !isRepeatable(p, args[0].Expr) || isWaived(p, expr) {
				continue
			}
			f := p.Edit.New("Ask the destination whether the number fits", nil)
			f.Guard(overflow(p, set, args))
			before, after := bounds.Overflow(p.Ranges.OfType(to))
			p.Found(expr, "reflected", fmt.Sprintf("%s cuts a number from %s with no check: in a field of type %v, %v becomes %v",
				syntax.Quote(expr), wide.Call.Func.Name(), to, before, after), readAt(wide.Call), f)
		}
	}
}

// overflow is the refusal of a number that the destination has no room for.
func overflow(p *report.Pass, set *flow.Call, args []fix.Operand) fix.Refusal {
	number, lost := args[1], set.Lost
	if inner := p.Conversion(number.Expr); inner != nil && p.Edit.IsStable(inner) {
		number, lost = fix.Expr(inner), strings.Replace(lost, "$0", p.Edit.Text(ast.Unparen(number.Expr).(*ast.CallExpr).Fun)+"($0)", 1)
	}
	return fix.Refusal{Operand: number, Name: "n", Lost: p.Edit.Text(args[0].Expr) + lost, Message: "%d is out of range for its destination"}
}

// spellsBits reports whether text is hexadecimal, octal or binary, whose top bit may well be meant as a sign.
func spellsBits(parse *flow.Call) bool {
	return parse.Radix() != 0 && parse.Radix() != 10
}

// isTestedByHand reports whether the number is compared with a limit, or with what the destination holds afterwards.
func isTestedByHand(p *report.Pass, wide candidates.Source, set *flow.Call) bool {
	return slices.ContainsFunc(wide.Uses.With(flow.Compared), func(use flow.Use) bool {
		compare, ok := use.Instr.(*ssa.BinOp)
		return ok && compare.Parent() == set.Instr.Parent() && !slices.ContainsFunc([]ssa.Value{compare.X, compare.Y}, func(v ssa.Value) bool {
			n, constant := flow.Int(v)
			return constant && n > math.MinInt8 && n < math.MaxInt8
		})
	})
}

var overflows = syntax.NewVocabulary("overflow")

// asksOverflow reports whether the function round a call asks reflection, or a helper, for the size or the range of a type.
func asksOverflow(p *report.Pass, set *flow.Call) bool {
	return slices.ContainsFunc(p.CallsIn(set.Instr.Parent()), func(call *flow.Call) bool {
		return (call.Op == model.Fits || call.Func != nil && overflows.In(call.Func.Name())) && p.MayFollow(call.Instr, set.Instr)
	})
}

var integerKinds = map[reflect.Kind]types.BasicKind{
	reflect.Int: types.Int, reflect.Int8: types.Int8, reflect.Int16: types.Int16, reflect.Int32: types.Int32, reflect.Int64: types.Int64,
	reflect.Uint: types.Uint, reflect.Uint8: types.Uint8, reflect.Uint16: types.Uint16, reflect.Uint32: types.Uint32, reflect.Uint64: types.Uint64,
	reflect.Uintptr: types.Uintptr,
}

// narrowestKind returns the smallest type that the destination may have, or nil if the code does not tell.
func narrowestKind(p *report.Pass, set *flow.Call, bounds interval.Interval) types.Type {
	kinds, told := kindsAt(p, set.Instr)
	if !told {
		calls, open := p.Callers(set.Instr.Parent())
		for _, call := range calls {
			more, _ := kindsAt(p, call.Instr)
			kinds = append(kinds, more...)
		}
		if open && len(calls) == 0 && !bounds.Within(interval.Signed(33)) && takesAnyInteger(p, set) {
			if syntax.Is(set.Args[1].Type(), types.IsUnsigned) {
				return types.Typ[types.Uint8]
			}
			return types.Typ[types.Int8]
		}
	}
	kinds = slices.DeleteFunc(kinds, func(kind types.Type) bool {
		return syntax.Is(kind, types.IsUnsigned) != syntax.Is(set.Args[1].Type(), types.IsUnsigned)
	})
	if len(kinds) == 0 {
		return nil
	}
	return slices.MinFunc(kinds, func(a, b types.Type) int { return bits(p, a) - bits(p, b) })
}

// kindsAt lists the integer kinds that an instruction is reached with, and reports whether a test of the kind is on every way to it.
func kindsAt(p *report.Pass, at ssa.Instruction) (kinds []types.Type, told bool) {
	told = p.Guarded(at.Block(), func(cond flow.Cond) bool {
		x, y, equal, _ := flow.Equality(cond)
		if !equal || !model.Is(x.Type(), "reflect", "Kind") {
			return false
		}
		n, _ := flow.Int(y)
		kind, isInteger := integerKinds[reflect.Kind(n)]
		if isInteger {
			kinds = append(kinds, types.Typ[kind])
		}
		return isInteger
	})
	if !told {
		return nil, false
	}
	return kinds, true
}

// takesAnyInteger reports whether an entry of a table of setters is named for integers, and for no one size.
func takesAnyInteger(p *report.Pass, set *flow.Call) bool {
	name := p.NameOf(set.Instr.Parent())
	return flow.IsParameter(p.Same(set.Args[0])) && integerWords.In(name) && !strings.ContainsAny(name, "0123456789")
}

var integerWords = syntax.NewVocabulary("int uint integer signed unsigned")

// isRepeatable reports whether a reflect.Value can be spelled a second time: it is stable, or a part of one that is.
func isRepeatable(p *report.Pass, value ast.Expr) bool {
	call, ok := ast.Unparen(value).(*ast.CallExpr)
	if !ok {
		return p.Edit.IsStable(value) && !strings.ContainsAny(p.Edit.Text(value), "$@")
	}
	callee := typeutil.Callee(p.Info, call)
	method, _ := call.Fun.(*ast.SelectorExpr)
	return method != nil && callee != nil && callee.Pkg() != nil && callee.Pkg().Path() == "reflect" && callee.Name() != "New" &&
		(p.Info.Selections[method] == nil || isRepeatable(p, method.X)) &&
		!slices.ContainsFunc(call.Args, func(arg ast.Expr) bool { return !isRepeatable(p, arg) })
}
