package candidates

import (
	"cmp"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
)

// MixedPart is MixedValue for what is less plain to see: an element that is taken out of a tuple or a caller's
// struct, or an object that is built round a value whose type the input picks. collect is the call that joins them.
func MixedPart(p *flow.Package, elements []ssa.Value, collect *flow.Call) ssa.Value {
	for _, all := range p.Origins(collect.Args[0], flow.Back{Local: true, Through: keepsType}) {
		if opens, _ := p.CallOf(all); takesApart(opens) && mayBeTuple(p, opens, collect.Instr) {
			return all
		}
	}
	return mixedPart(p, elements, collect.Instr, 0)
}

func mixedPart(p *flow.Package, elements []ssa.Value, collect ssa.Instruction, depth int) ssa.Value {
	const deepest = 3
	for _, element := range elements {
		for _, origin := range p.Origins(element, flow.Back{Local: true, Through: keepsType}) {
			if opens := opening(p, origin); opens != nil && mayBeTuple(p, opens, collect) {
				return origin
			}
			if isCallersField(p, origin, collect) || isEvaluatedByCaller(p, origin) {
				return origin
			}
			made, _ := p.CallOf(origin)
			if made == nil || depth == deepest || made.Makes != "Object" && made.Makes != "Tuple" {
				continue
			}
			// The parts of one object need not agree with each other, so each is asked apart.
			for _, put := range p.Contents(made.Args[0], flow.Back{Local: true}).Puts {
				part := []ssa.Value{put.Value}
				if picked := cmp.Or(MixedValue(p, part), mixedPart(p, part, collect, depth+1)); picked != nil {
					return picked
				}
				if isKeyOfElement(p, put.Key, collect) {
					return origin
				}
			}
		}
	}
	return nil
}

// isCallersField reports whether v is a field that callers set, of a struct that each element has for itself.
func isCallersField(p *flow.Package, v ssa.Value, collect ssa.Instruction) bool {
	return flow.IsField(v) && p.IsPublic(flow.Member(v)) && len(p.Stores(flow.Member(v))) == 0 && changesEachTurn(p, v, collect)
}

// isEvaluatedByCaller reports whether v is a parameter that is given the value of an expression.
func isEvaluatedByCaller(p *flow.Package, v ssa.Value) bool {
	return flow.IsParameter(v) && slices.ContainsFunc(p.Origins(v, flow.Back{Through: keepsType}), func(origin ssa.Value) bool {
		call, _ := p.CallOf(origin)
		return call != nil && call.Has(model.Evaluates) && !call.Has(model.Converts)
	})
}

// isKeyOfElement reports whether an attribute is named by the key of a map that each element has for itself.
func isKeyOfElement(p *flow.Package, key ssa.Value, collect ssa.Instruction) bool {
	entry, _ := key.(*ssa.Extract)
	if entry == nil || entry.Index != 1 {
		return false
	}
	next, ok := entry.Tuple.(*ssa.Next)
	return ok && changesEachTurn(p, next.Iter.(*ssa.Range).X, collect)
}

// changesEachTurn reports whether v, or the struct that it is a field of, is made in a loop that ends before collect, or is passed from there.
func changesEachTurn(p *flow.Package, v ssa.Value, collect ssa.Instruction) bool {
	if field, ok := flow.Loaded(v).(*ssa.FieldAddr); ok {
		return changesEachTurn(p, field.X, collect)
	}
	if field, ok := v.(*ssa.Field); ok {
		return changesEachTurn(p, field.X, collect)
	}
	if variable, ok := v.(*ssa.Alloc); ok && variable.Parent() != collect.Parent() {
		// A struct that is passed by value is copied into a variable.
		if stores := flow.StoresAt(variable); len(stores) == 1 {
			v = stores[0].Val
		}
	}
	if param, ok := v.(*ssa.Parameter); ok && param.Parent() != collect.Parent() {
		calls, _ := p.Callers(param.Parent())
		return slices.ContainsFunc(calls, func(call *flow.Call) bool {
			return call.Instr.Parent() == collect.Parent() && changesEachTurn(p, call.Args[flow.ParamIndex(param)], collect)
		})
	}
	made, ok := v.(ssa.Instruction)
	return ok && made.Parent() == collect.Parent() && p.Loop(made.Block(), collect.Block()) != nil
}

// opening returns the call that takes apart the cty value which v is an element of, or nil.
func opening(p *flow.Package, v ssa.Value) *flow.Call {
	parts := v
	if address, ok := flow.Loaded(v).(*ssa.IndexAddr); ok {
		parts = address.X
	} else if entry, ok := v.(*ssa.Extract); ok {
		if next, ok := entry.Tuple.(*ssa.Next); ok {
			parts = next.Iter.(*ssa.Range).X
		} else if call, index := p.CallOf(v); call != nil && index == 1 && len(call.Args) == 1 {
			// The iterator's Element gives a key and a value.
			parts = call.Args[0]
		}
	}
	if opens, _ := p.CallOf(p.Same(parts)); parts != v && takesApart(opens) {
		return opens
	}
	return nil
}

func takesApart(call *flow.Call) bool {
	return call != nil && call.Op == model.Same && isValue(call.Args[0])
}

// admitsTuple reports whether the code asks if a value is a tuple, and gets to collect also when it is.
func admitsTuple(p *flow.Package, whole ssa.Value, collect ssa.Instruction) bool {
	asks := slices.ContainsFunc(p.CallsIn(collect.Parent()), func(call *flow.Call) bool {
		if call.Op != model.IsTuple {
			return false
		}
		typeOf, _ := p.CallOf(p.Same(call.Args[0]))
		return typeOf != nil && len(typeOf.Args) == 1 && p.Same(typeOf.Args[0]) == p.Same(whole) && p.Precedes(call.Instr, collect)
	})
	return asks && !p.Guarded(collect.Block(), func(cond flow.Cond) bool {
		call, _ := p.CallOf(cond.Value)
		return call != nil && (call.Op == model.IsTuple && !cond.True || call.Op == model.IsCollection && cond.True)
	})
}

// mayBeTuple reports whether the value that a call takes apart may be a tuple or an object, whose elements need not agree.
func mayBeTuple(p *flow.Package, opens *flow.Call, collect ssa.Instruction) bool {
	isFoundTuple := func(cond flow.Cond) bool {
		call, _ := p.CallOf(cond.Value)
		return cond.True && call != nil && call.Op == model.IsTuple
	}
	if p.Guarded(collect.Block(), isFoundTuple) || admitsTuple(p, opens.Args[0], collect) {
		return true
	}
	// Code that asks about collections knows what it has.
	if slices.ContainsFunc(p.CallsIn(opens.Instr.Parent()), func(call *flow.Call) bool { return call.Op == model.IsCollection }) {
		return false
	}
	for _, origin := range p.Origins(opens.Args[0], flow.Back{Local: true, Through: keepsType}) {
		call, _ := p.CallOf(origin)
		if call != nil && call.Has(model.Evaluates) && !call.Has(model.Converts) || isPublicParameter(p, origin) {
			return true
		}
	}
	return false
}

func isPublicParameter(p *flow.Package, v ssa.Value) bool {
	if !flow.IsParameter(v) || v.Parent().Parent() != nil {
		return false
	}
	fn := p.DeclOf(v.Parent()).Func
	return fn != nil && p.IsPublic(fn)
}
