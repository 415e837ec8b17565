package intwidth

// Reflection stores a number from outside in a field of any size, and wraps it without a word:
//
//	field.SetInt(n)  ->  if field.OverflowInt(n) { return fmt.Errorf(...) }
//	                     field.SetInt(n)

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var (
	reflectedKind = &evidence.Kind{Name: "reflected", Signals: []*evidence.Signal{evidence.OwnText, evidence.Waived, evidence.BitPattern}}

	// uncertainReflectedKind is for a number that is not seen to be parsed.
	uncertainReflectedKind = &evidence.Kind{Name: reflectedKind.Name, Standing: evidence.StrictOnly}
)

func reflected(p *report.Pass, sources []candidates.Source) {
	for _, wide := range sources {
		for _, use := range wide.Uses {
			if use.Call != nil && use.Call.Has(model.Wraps) && use.Index == 1 {
				considerReflected(p, reflectedKind, wide, use, p.Bounds.Wide(use.Value, use.Instr))
			}
		}
	}
	for set := range p.Calls(model.Wraps) {
		for _, origin := range p.Origins(set.Args[1], flow.Back{Whole: true, Stop: func(v ssa.Value) bool { return isTakenIn(p, v) }}) {
			if isTakenIn(p, origin) {
				taken := candidates.Source{Value: origin, Uses: p.Trace(origin, flow.Query{Through: func(use flow.Use) bool { return use.How == flow.Converted }})}
				use := flow.Use{How: flow.Passed, Instr: set.Instr, Value: set.Args[1], Call: set, Index: 1}
				considerReflected(p, uncertainReflectedKind, taken, use, p.Bounds.Trusted(use.Value, use.Instr))
				break
			}
		}
	}
}

// isTakenIn reports whether a number is taken out of an any, or is read by a function that can fail.
func isTakenIn(p *report.Pass, v ssa.Value) bool {
	// A defined type, such as a Duration, is stored in a field of that type.
	if model.Named(v.Type()) != nil || !syntax.Is(v.Type(), types.IsInteger|types.IsFloat) {
		return false
	}
	if call, _ := p.CallOf(v); call != nil {
		results := call.Instr.Common().Signature().Results()
		return call.Role == 0 && results.Len() == 2 && syntax.IsError(results.At(1).Type())
	}
	return flow.Assertion(v) != nil
}

func considerReflected(p *report.Pass, kind *evidence.Kind, wide candidates.Source, use flow.Use, given interval.Interval) {
	set := use.Call
	expr, args := p.Operands(set)
	to := narrowestKind(p, set)
	if expr == nil || to == nil {
		return
	}
	from := ""
	if wide.Call != nil {
		from = " from " + wide.Call.Func.Name()
	}
	c := report.Candidate{Kind: kind, What: fmt.Sprintf("%s cuts a number%s to fit a field of type %v", syntax.Quote(expr), from, to)}
	c.Loss = evidence.Loss{Node: expr, Step: set.Instr, Source: wide.Call, Uses: flow.Uses{use}}
	c.Term, c.Witness = overflow(p, given, to)
	if asksSize(p, set) || isTestedByHand(wide, set) {
		c.Checked = "the code asks for the size of the field, or compares the number with a limit"
	} else if p.HasOneType(set.Args[0], set.Instr) {
		c.Checked = "the branch is for one type, and gets none of the other kinds"
	}
	c.Fixes = report.One(func() *fix.Fix {
		if args == nil {
			return nil
		}
		f := askOverflow(p, set, args)
		judgeRefusal(f, c.Loss)
		return f
	})
	p.Consider(c)
}

// askOverflow refuses a number that the destination has no room for.
func askOverflow(p *report.Pass, set *flow.Call, args []fix.Operand) *fix.Fix {
	f := p.Edit.New("Ask the destination whether the number fits", nil)
	field, number, lost := args[0], args[1], set.Lost
	if !isRepeatable(p, field.Expr) && f.CanHoist(field.Expr) {
		field = f.Hoist(field, "field")
		f.Substitute(args[0].Expr, field.Text)
	} else if !isRepeatable(p, field.Expr) {
		f.Doubt("the destination is evaluated twice")
	}
	if inner := p.Conversion(number.Expr); inner != nil && f.IsStable(inner) {
		number, lost = fix.Expr(inner), strings.Replace(lost, "$0", f.Text(ast.Unparen(number.Expr).(*ast.CallExpr).Fun)+"($0)", 1)
	}
	f.Guard(fix.Refusal{Operand: number, More: []fix.Operand{field}, Name: "n", Lost: "$1" + lost, Message: "%d is out of range for its destination"})
	return f
}

// isTestedByHand reports whether the number is compared with a limit, or with what the destination holds afterwards.
func isTestedByHand(wide candidates.Source, set *flow.Call) bool {
	for _, use := range wide.Uses.With(flow.Compared) {
		if comparison, ok := use.Instr.(*ssa.BinOp); ok && comparison.Parent() == set.Instr.Parent() && !isSmall(comparison.X) && !isSmall(comparison.Y) {
			return true
		}
	}
	return false
}

// asksSize reports whether the function round a call, or a helper that it hands the field to, asks for the size or the range of a type.
func asksSize(p *report.Pass, set *flow.Call) bool {
	asks := func(call *flow.Call) bool { return call.Op == model.Fits }
	for _, call := range p.CallsIn(set.Instr.Parent()) {
		if asks(call) && p.MayFollow(call.Instr, set.Instr) {
			return true
		}
	}
	for _, call := range p.CallsOn(set.Args[1], set.Instr.Parent()) {
		if call != set && call.Role == 0 && p.Precedes(call.Instr, set.Instr) && call.Instr.Block() != set.Instr.Block() {
			return true
		}
	}
	return false
}

var integerKinds = map[reflect.Kind]types.BasicKind{
	reflect.Int: types.Int, reflect.Int8: types.Int8, reflect.Int16: types.Int16, reflect.Int32: types.Int32, reflect.Int64: types.Int64,
	reflect.Uint: types.Uint, reflect.Uint8: types.Uint8, reflect.Uint16: types.Uint16, reflect.Uint32: types.Uint32, reflect.Uint64: types.Uint64,
	reflect.Uintptr: types.Uintptr,
}

// narrowestKind returns the smallest type that the destination may have, or nil if the code does not tell.
func narrowestKind(p *report.Pass, set *flow.Call) (narrowest types.Type) {
	kinds := kindsAt(p, set.Instr)
	if kinds == nil {
		calls, _ := p.Callers(set.Instr.Parent())
		for _, call := range calls {
			kinds = append(kinds, kindsAt(p, call.Instr)...)
		}
		kinds = append(kinds, kindsInTables(p, set.Instr.Parent())...)
	}
	if kinds == nil && flow.IsParameter(p.Same(set.Args[0])) && isFromCaller(p, set.Args[0]) {
		kinds = []types.Type{types.Typ[types.Int32], types.Typ[types.Uint32]}
	}
	for _, kind := range kinds {
		hasSameSign := syntax.Is(kind, types.IsUnsigned) == syntax.Is(set.Args[1].Type(), types.IsUnsigned)
		if hasSameSign && (narrowest == nil || p.Sizes.Sizeof(kind) < p.Sizes.Sizeof(narrowest)) {
			narrowest = kind
		}
	}
	return narrowest
}

// kindsAt lists the integer kinds that an instruction is reached with, if a test of the kind is on every way to it.
func kindsAt(p *report.Pass, at ssa.Instruction) (kinds []types.Type) {
	for _, kind := range p.KindsAt(at, func(kind reflect.Kind) bool { return integerKinds[kind] != types.Invalid }) {
		kinds = append(kinds, types.Typ[integerKinds[kind]])
	}
	return kinds
}

// kindsInTables lists the integer kinds under which a function is filed as a value: as the key of a table, or in a case of a switch.
func kindsInTables(p *report.Pass, setter *ssa.Function) (kinds []types.Type) {
	fn := p.DeclOf(setter).Func
	if fn == nil {
		return nil
	}
	for _, decl := range p.Mentioning(fn) {
		for _, mention := range p.UsesIn(decl, fn) {
			var keys []ast.Expr
			if pair := syntax.Ancestor[*ast.KeyValueExpr](p.Index, mention); pair != nil {
				keys = append(keys, pair.Key)
			} else if clause := syntax.Ancestor[*ast.CaseClause](p.Index, mention); clause != nil {
				keys = clause.List
			}
			for _, key := range keys {
				if known := p.Info.Types[key]; known.Value != nil && model.Is(known.Type, "reflect", "Kind") {
					n, _ := constant.Int64Val(known.Value)
					if kind, isInteger := integerKinds[reflect.Kind(n)]; isInteger {
						kinds = append(kinds, types.Typ[kind])
					}
				}
			}
		}
	}
	return kinds
}

// isRepeatable reports whether a reflect.Value can be spelled a second time: it is stable, or a part of one that is.
func isRepeatable(p *report.Pass, value ast.Expr) bool {
	call, ok := ast.Unparen(value).(*ast.CallExpr)
	if !ok {
		return p.Edit.IsStable(value)
	}
	callee := typeutil.Callee(p.Info, call)
	method, _ := call.Fun.(*ast.SelectorExpr)
	if method == nil || callee == nil || callee.Pkg() == nil || callee.Pkg().Path() != "reflect" || callee.Name() == "New" {
		return false
	}
	operands := call.Args
	if p.Info.Selections[method] != nil {
		operands = append(slices.Clip(operands), method.X)
	}
	return !slices.ContainsFunc(operands, func(operand ast.Expr) bool { return !isRepeatable(p, operand) })
}
