// Package candidates finds the values that a loss can start from, and traces them.
// The rules judge those traces, and package summary exports the ones that leave the package.
package candidates

import (
	"go/types"
	"maps"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A Source is a value and what becomes of it.
type Source struct {
	Value ssa.Value
	Call  *flow.Call // that makes the value, unless it is read from a field or a variable
	Uses  flow.Uses
}

// Wide lists the numbers that are read from outside, here or by another of the user's packages.
func Wide(p *flow.Package) []Source {
	type wideSources struct{}
	return flow.Remember(p, wideSources{}, func() []Source { return findWide(p) })
}

func findWide(p *flow.Package) []Source {
	onward := func(use flow.Use) bool {
		if use.Remote {
			return false
		}
		// Past a cut, the number is no longer wide.
		if to, ok := use.Instr.(*ssa.Convert); ok && syntax.Kind(to.Type()) != types.Invalid && syntax.Is(to.Type(), types.IsInteger) &&
			syntax.Kind(to.X.Type()) != types.Invalid && p.Sizes.Sizeof(to.Type()) < p.Sizes.Sizeof(to.X.Type()) {
			return false
		}
		return use.How&(flow.Computed|flow.Converted) != 0 || use.Call != nil && use.How&(flow.MadeInteger|flow.Used) != 0 && use.Call.Op != model.NoOp
	}
	reads := func(fn *types.Func) bool {
		return p.Row(fn).Has(model.Wide) && fn.Pkg() != p.Types ||
			slices.ContainsFunc(p.Summary(fn).Results, func(r flow.Result) bool { return !r.Wide.IsEmpty() })
	}
	decls := p.Naming(reads)
	// Cgo takes seconds to run, which a big number is not worth in a package that never cuts one.
	if slices.ContainsFunc(p.Decls, func(decl *syntax.Decl) bool { return syntax.UsesCgo(decl.File) }) &&
		len(p.Naming(func(fn *types.Func) bool { return p.Row(fn).Has(model.ToInt) })) == 0 {
		machine := p.Naming(func(fn *types.Func) bool {
			return reads(fn) && syntax.Is(fn.Signature().Results().At(0).Type(), types.IsInteger)
		})
		maps.DeleteFunc(decls, func(decl *syntax.Decl, _ bool) bool { return !machine[decl] })
	}
	var all []Source
	for call := range p.CallsAmong(decls, reads) {
		if call.Has(model.Wide) && syntax.IsAny(call.Func.Signature().Results().At(0).Type()) {
			for _, integer := range assertedIntegers(p, call.Result(0)) {
				all = append(all, Source{integer, call, p.Trace(integer, flow.Query{Through: onward})})
			}
			continue
		}
		if call.Has(model.Wide) && (call.InPlace || call.Arg > 0 || call.Has(model.ParsesInto)) {
			number := call.Args[0]
			if call.Has(model.SetsPrecision) {
				number = call.Operand()
			}
			number = p.Same(number)
			all = append(all, Source{number, call, p.Trace(number, flow.Query{Through: onward, Filled: true, At: call.Instr})})
			continue
		}
		for i := range call.Func.Signature().Results().Len() {
			if v := call.Result(i); v != nil && (i == 0 && call.Role != 0 || !p.CallSummary(call).Result(i).Wide.IsEmpty()) && !syntax.Is(v.Type(), types.IsFloat) {
				all = append(all, Source{v, call, p.Trace(v, flow.Query{Through: onward})})
			}
		}
	}
	return all
}

// assertedIntegers lists the integers that are asserted from an untyped value, or from the elements of one.
func assertedIntegers(p *flow.Package, untyped ssa.Value) (integers []ssa.Value) {
	_, holders := p.Follow(untyped, flow.Query{Untyped: true})
	for _, holder := range holders {
		for _, user := range p.Users(holder) {
			if assert, ok := user.(*ssa.TypeAssert); ok && syntax.Is(assert.AssertedType, types.IsInteger) && flow.Part(assert, 0) != nil {
				integers = append(integers, flow.Part(assert, 0))
			}
		}
	}
	return integers
}

// Narrow lists the big.Floats that have the 53 bits of a float64, here or from another of the user's packages.
func Narrow(p *flow.Package) []Source {
	var all []Source
	for call := range p.Calls(model.FromFloat) {
		if number, _ := model.NumberOf(call.Func.Signature().Results().At(0).Type()); !number.Binary {
			continue
		}
		v := call.Result(0)
		if call.InPlace {
			if !IsFresh(p, call.Args[0], call) {
				continue
			}
			v = p.Same(call.Args[0])
		}
		if v != nil {
			all = append(all, Source{v, call, p.Trace(v, flow.Query{Filled: call.InPlace, At: atIf(call.InPlace, call)})})
		}
	}
	for _, narrow := range slices.Clone(all) {
		all = append(all, inheritors(p, narrow)...)
	}
	for _, v := range p.Imports(flow.Narrow) {
		call, _ := p.CallOf(v)
		all = append(all, Source{v, call, p.Trace(v, flow.Query{})})
	}
	return all
}

// inheritors lists the big.Floats without a precision that take on that of a narrow one, as a sum does from its first term.
func inheritors(p *flow.Package, narrow Source) []Source {
	var all []Source
	for _, use := range narrow.Uses {
		call := use.Call
		if call == nil || use.Index == 0 || use.Instr.Parent() != narrow.Value.Parent() || !call.Has(model.Rounds) || IsPrecise(p, narrow.Uses, use.Instr) || slices.ContainsFunc(call.Args[1:], func(operand ssa.Value) bool {
			return operand != use.Value && p.Same(operand) != p.Same(call.Args[0])
		}) {
			continue
		}
		if heir := p.Same(call.Args[0]); IsFresh(p, call.Args[0], call) {
			uses := p.Trace(heir, flow.Query{Filled: true, At: call.Instr})
			all = append(all, Source{Value: heir, Uses: uses.Where(func(later flow.Use) bool { return later.Call != call })})
		}
	}
	return all
}

func atIf(filled bool, call *flow.Call) ssa.Instruction {
	if filled {
		return call.Instr
	}
	return nil
}

// IsFresh reports whether a big.Float has no precision yet when call takes it.
func IsFresh(p *flow.Package, float ssa.Value, call *flow.Call) bool {
	origins := p.Origins(float, flow.Back{})
	return len(origins) > 0 && !slices.ContainsFunc(origins, func(origin ssa.Value) bool {
		query := flow.Query{}
		switch origin.(type) {
		case *ssa.Alloc:
		case *ssa.FieldAddr:
			query = flow.Query{Filled: true, At: call.Instr}
		default:
			// A field that is set here to a new Float may be set elsewhere too, but seldom is.
			return flow.Member(origin) == nil || len(origins) == 1
		}
		uses := p.Trace(origin, query)
		return IsPrecise(p, uses, call.Instr) || slices.ContainsFunc(uses, func(use flow.Use) bool {
			sets := use.How&flow.Rounded != 0 || use.Call != nil && (use.Call.Has(model.ParsesInto) || use.Call.Has(model.FromFloat) && use.Index == 0)
			return sets && use.Call != call && p.Precedes(use.Instr, call.Instr)
		})
	})
}

// IsPrecise reports whether one of the uses may have chosen a precision before the instruction.
func IsPrecise(p *flow.Package, uses flow.Uses, at ssa.Instruction) bool {
	return slices.ContainsFunc(uses, func(use flow.Use) bool {
		return use.How&flow.Precise != 0 && (use.Instr == at || !p.Precedes(at, use.Instr))
	})
}
