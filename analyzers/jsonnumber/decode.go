package jsonnumber

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// decodes finds JSON that is decoded into any without UseNumber, and followed to a sink.
func decodes(p *report.Pass) {
	for call := range p.Calls(model.DecodesJSON) {
		uses := decoded(p, call)
		if len(uses) == 0 || isMethod(call) && candidates.KeepsNumbers(p.Package, call.Args[0]) {
			continue
		}
		found := firstSink(p, call, uses)
		if found == nil || !mayHoldLarge(p, call, found) {
			continue
		}
		if f := repair(p, call, uses, found.kind); f != nil {
			p.Found(p.Syntax(call), found.kind, call.Func.Name()+" makes a float64 of each number, and one is then "+found.message, report.Sink(found.Use), f)
		}
	}
}

func isMethod(call *flow.Call) bool { return call.Func.Signature().Recv() != nil }

// decoded lists what becomes of the numbers that a call leaves in an any.
func decoded(p *report.Pass, call *flow.Call) flow.Uses {
	query := flow.Query{
		Untyped: true,
		Hint:    hintOf,
		// An arm of a type switch that hands its float64 on as an any does not use it as a float.
		Through: func(use flow.Use) bool {
			assert, ok := use.Instr.(*ssa.TypeAssert)
			return ok && isHandedOn(p, assert)
		},
	}
	var uses flow.Uses
	for _, target := range p.Concrete(call.Operand(), flow.Back{}) {
		if _, generic := types.Unalias(syntax.Deref(target.Type())).(*types.TypeParam); generic && target.Parent() != nil {
			callers, _ := p.Callers(target.Parent())
			for _, caller := range callers {
				if result := caller.Result(0); result != nil && flow.HoldsAny(result.Type()) {
					uses = append(uses, p.Trace(result, query)...)
				}
			}
		} else if _, pointer := target.Type().Underlying().(*types.Pointer); pointer && flow.HoldsAny(target.Type()) && !holdsTyped(p, target, call) {
			filling := query
			filling.Filled, filling.At = true, call.Instr
			uses = append(uses, p.Trace(target, filling)...)
		}
	}
	if outlivesCall(p, call) {
		return uses
	}
	return slices.DeleteFunc(uses, func(use flow.Use) bool {
		return use.Instr != ssa.Instruction(call.Instr) && !p.MayFollow(call.Instr, use.Instr)
	})
}

// outlivesCall reports whether a method keeps something untyped in its receiver after a decode, which its next call then starts with.
func outlivesCall(p *report.Pass, decode *flow.Call) bool {
	method := decode.Instr.Parent()
	return method.Signature.Recv() != nil && len(method.Params) > 0 && slices.ContainsFunc(p.Users(method.Params[0]), func(user ssa.Instruction) bool {
		field, ok := user.(*ssa.FieldAddr)
		return ok && flow.HoldsAny(field.Type()) && slices.ContainsFunc(flow.StoresAt(field), func(store *ssa.Store) bool { return p.Precedes(decode.Instr, store) })
	})
}

// holdsTyped reports whether every any in the target holds a pointer already, which decoding fills instead.
func holdsTyped(p *report.Pass, target ssa.Value, decode *flow.Call) bool {
	alloc := p.Cell(target)
	if field := flow.FieldOf(target); field != nil && syntax.IsAny(field.Type()) {
		return slices.ContainsFunc(p.Stores(field), func(store *ssa.Store) bool {
			return p.Precedes(store, decode.Instr) && p.Same(store.Addr) == p.Same(target) && isTyped(p, store)
		})
	} else if alloc == nil {
		return false
	}
	var stores []*ssa.Store
	switch t := syntax.Deref(alloc.Type()).Underlying().(type) {
	case *types.Interface:
		stores = flow.StoresAt(alloc)
	case *types.Struct:
		users := p.Users(alloc)
		// A literal may be built apart, and then copied in.
		if copies := flow.StoresAt(alloc); len(copies) == 1 && p.Cell(flow.Loaded(copies[0].Val)) != nil {
			users = slices.Concat(users, p.Users(flow.Loaded(copies[0].Val)))
		}
		for _, user := range users {
			if field, ok := user.(*ssa.FieldAddr); ok && syntax.IsAny(flow.FieldOf(field).Type()) {
				stores = append(stores, flow.StoresAt(field)...)
			}
		}
		for field := range t.Fields() {
			if flow.HoldsAny(field.Type()) && !slices.ContainsFunc(stores, func(s *ssa.Store) bool { return flow.FieldOf(s.Addr) == field }) {
				return false
			}
		}
	}
	return len(stores) > 0 && !slices.ContainsFunc(stores, func(store *ssa.Store) bool { return !isTyped(p, store) })
}

func isTyped(p *report.Pass, store *ssa.Store) bool {
	return !slices.ContainsFunc(p.Concrete(store.Val, flow.Back{}), func(v ssa.Value) bool {
		_, pointer := v.Type().Underlying().(*types.Pointer)
		given := flow.IsParameter(v) && types.IsInterface(v.Type())
		made, _ := p.CallOf(v)
		reflected := made != nil && made.Func != nil && made.Func.FullName() == "(reflect.Value).Interface"
		return !given && !reflected && (!pointer || flow.HoldsAny(v.Type()))
	})
}
