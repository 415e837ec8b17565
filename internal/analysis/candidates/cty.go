package candidates

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// Constraints lists the cty types that may have optional attributes: those made
// so, those that the code asks about them, and those from the user's other packages.
func Constraints(p *flow.Package) []Source {
	derives := func(use flow.Use) bool { return use.Call != nil && use.Call.Has(model.DerivesType) }
	var all []Source
	for call := range p.CallsTo(func(fn *types.Func) bool { return p.Row(fn).Has(model.Constrains | model.AsksOptional) }) {
		if call.Func.Pkg() == p.Types {
			continue
		}
		if call.Has(model.AsksOptional) {
			for _, whole := range askedTypes(p, call) {
				all = append(all, Source{whole, call, p.Trace(whole, flow.Query{Through: derives, Inside: true})})
			}
			continue
		}
		// The attributes of a literal object have marks only if another literal put them there.
		v := call.Result(0)
		uses := p.Trace(v, flow.Query{Through: func(use flow.Use) bool { return derives(use) && use.Call.Op != model.Unnest }})
		if call.Op != model.Nest || slices.ContainsFunc(uses, func(use flow.Use) bool { return derives(use) && use.Call.Op == model.Nest }) {
			uses = p.Trace(v, flow.Query{Through: derives})
		}
		all = append(all, Source{v, call, uses})
	}
	for _, v := range p.Imports(flow.Constraint) {
		call, _ := p.CallOf(v)
		all = append(all, Source{v, call, p.Trace(v, flow.Query{Through: derives})})
	}
	return all
}

// askedTypes finds where the type that a call asks about enters each function on its way there.
func askedTypes(p *flow.Package, ask *flow.Call) []ssa.Value {
	var found []ssa.Value
	p.Origins(ask.Args[0], flow.Back{Stop: func(v ssa.Value) bool {
		call, _ := p.CallOf(v)
		if _, isParam := v.(*ssa.Parameter); isParam || call != nil && call.Op != model.Nest && call.Has(model.DerivesType) {
			found = append(found, v)
		}
		member := flow.Member(v)
		if member != nil {
			for _, access := range p.Accesses(member) {
				if read, ok := access.(ssa.Value); ok {
					found = append(found, read)
				}
			}
		}
		return call != nil || member != nil
	}})
	return found
}

// MixedValue returns a value that makes the types of the elements depend on the input, or nil.
func MixedValue(p *flow.Package, elements []ssa.Value) ssa.Value {
	return mixedValue(p, elements, false)
}

// mixedValue is MixedValue. Alternatives are the results of separate calls, so that any two can meet.
func mixedValue(p *flow.Package, elements []ssa.Value, alternatives bool) ssa.Value {
	typed := func(v ssa.Value) bool {
		call, _ := p.CallOf(v)
		return call != nil && call.Role == 0 && typeArgument(call) != nil
	}
	var first *flow.Call
	for _, element := range elements {
		helper, _ := p.CallOf(element)
		isHelper := helper != nil && helper.Role == 0 && helper.Makes == ""
		// A function from value to value mostly keeps the type, whatever it may return.
		transforms := isHelper && slices.ContainsFunc(helper.Args, isValue)
		alternatives = alternatives || isHelper
		for _, origin := range p.Origins(element, flow.Back{Local: true, Stop: typed, Through: keepsType}) {
			switch call, _ := p.CallOf(origin); {
			case call == nil:
			case call.Has(model.Converts) || typed(origin):
				if passesDynamic(p, call) && mayBeDynamic(p, typeArgument(call), call.Instr) {
					return origin
				}
			case call.Has(model.Evaluates) || p.Traits(origin)&flow.Mixed != 0:
				return origin
			case call.Makes == "" || transforms:
			case first == nil:
				first = call
			case first.Makes == call.Makes:
			case alternatives, call.Instr.Parent() != element.Parent():
				return origin
			case p.MayFollow(first.Instr, call.Instr), p.MayFollow(call.Instr, first.Instr):
				return origin
			}
		}
	}
	return nil
}

// keepsType reports whether a call only marks a value.
func keepsType(call *flow.Call) bool { return call.Has(model.Keeps) && call.Makes == "" }

func isValue(v ssa.Value) bool { return model.Is(v.Type(), model.Cty, "Value") }

func typeArgument(call *flow.Call) ssa.Value {
	for _, arg := range call.Args {
		if model.Is(arg.Type(), model.Cty, "Type") {
			return arg
		}
	}
	return nil
}

// passesDynamic reports whether a call that is asked for any type lets its input pick one.
func passesDynamic(p *flow.Package, call *flow.Call) bool {
	if call.Has(model.Converts) {
		return call.Has(model.Evaluates) || slices.ContainsFunc(p.Origins(call.Args[0], flow.Back{Local: true}), func(input ssa.Value) bool {
			from, _ := p.CallOf(input)
			return from == nil && flow.Member(input) == nil || from != nil && from.Has(model.Evaluates)
		})
	}
	callees, _ := p.Callees(call)
	return slices.ContainsFunc(callees, func(callee *ssa.Function) bool {
		wanted := callee.Params[slices.Index(call.Args, typeArgument(call))]
		return slices.ContainsFunc(p.Returns(callee), func(ret *ssa.Return) bool {
			made, _ := p.CallOf(ret.Results[0])
			return made != nil && made.Role == 0 && p.Guarded(ret.Block(), func(cond flow.Cond) bool {
				dynamic, tested := TestsDynamic(p, cond, wanted)
				return tested && dynamic
			})
		})
	})
}

// mayBeDynamic reports whether a type comes from a caller, and has not been checked by the instruction.
func mayBeDynamic(p *flow.Package, wanted ssa.Value, at ssa.Instruction) bool {
	if p.Guarded(at.Block(), func(cond flow.Cond) bool {
		dynamic, tested := TestsDynamic(p, cond, wanted)
		return tested && !dynamic
	}) {
		return false
	}
	open := false
	for _, origin := range p.Origins(wanted, flow.Back{Through: func(call *flow.Call) bool { return call.Has(model.DerivesType) }}) {
		call, _ := p.CallOf(origin)
		if call != nil && call.Has(model.ChecksTypes) {
			return false
		}
		isWritten := call != nil && call.Has(model.Constrains) && call.Op != model.Nest
		open = open || isWritten || IsDynamic(origin) || flow.IsParameter(origin) || flow.IsField(origin)
	}
	return open
}

// IsDynamic reports whether v is cty.DynamicPseudoType.
func IsDynamic(v ssa.Value) bool {
	member := flow.Member(v)
	return member != nil && member.Name() == "DynamicPseudoType"
}

// TestsDynamic reports whether cond says that a type is dynamic or that it is not.
func TestsDynamic(p *flow.Package, cond flow.Cond, wanted ssa.Value) (dynamic, tested bool) {
	x, y, equal, ok := flow.Equality(cond)
	if call, _ := p.CallOf(cond.Value); call != nil && call.Has(model.ChecksTypes) {
		if call.Op != model.Equal {
			return cond.True == (call.Func.Name() == "HasDynamicTypes"), p.Same(call.Args[0]) == p.Same(wanted)
		}
		x, y, equal, ok = call.Args[0], call.Args[1], cond.True, true
	}
	if !ok {
		return false, false
	}
	if p.Same(y) == p.Same(wanted) {
		x, y = y, x
	}
	if p.Same(x) != p.Same(wanted) {
		return false, false
	}
	return equal && IsDynamic(y), equal || IsDynamic(y)
}

// ReturnsMixed reports whether the type of the cty value that fn returns depends on its input.
func ReturnsMixed(p *flow.Package, fn *types.Func) bool {
	sig := fn.Signature()
	if sig.Results().Len() == 0 || !model.Is(sig.Results().At(0).Type(), model.Cty, "Value") || p.Body(fn) == nil {
		return false
	}
	if slices.ContainsFunc(p.Body(fn).Params, func(param *ssa.Parameter) bool {
		return isValue(param) || model.Is(syntax.Element(param.Type()), model.Cty, "Type")
	}) {
		return false
	}
	var results []ssa.Value
	for _, ret := range p.Returns(p.Body(fn)) {
		results = append(results, ret.Results[0])
	}
	return mixedValue(p, results, true) != nil
}
