package bounds

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

type kind uint8

const (
	register kind = iota // a value that never changes
	memory               // what an address holds
	object               // a big number that methods change in place
	length               // the length of a collection
)

// A subject is what a walk through the control flow bounds.
type subject struct {
	kind  kind
	value ssa.Value // for memory, a load from the address
	free  bool      // starts with the whole range of its type
}

type entry struct {
	subject
	block *ssa.BasicBlock
	join  flow.Cond // in place of a block: a condition made with && or ||
}

// testDepth is how many steps a tested value may be from its condition.
const testDepth = 6

// facts indexes a function by the values that it tests and changes.
type facts struct {
	firstTest map[ssa.Value]*ssa.BasicBlock // the block that dominates all tests of a value
	writes    map[ssa.Value]map[*ssa.BasicBlock][]ssa.Instruction
	joins     map[*ssa.Phi]bool // whose operands are noted
	shared    map[*ssa.Alloc]sharing
}

func (r *Solver) factsOf(fn *ssa.Function) *facts {
	f := r.facts[fn]
	if f != nil {
		return f
	}
	f = &facts{
		joins: map[*ssa.Phi]bool{}, shared: map[*ssa.Alloc]sharing{},
		firstTest: map[ssa.Value]*ssa.BasicBlock{}, writes: map[ssa.Value]map[*ssa.BasicBlock][]ssa.Instruction{},
	}
	r.facts[fn] = f
	write := func(target ssa.Value, instr ssa.Instruction) {
		key := r.flow.Same(target)
		if f.writes[key] == nil {
			f.writes[key] = map[*ssa.BasicBlock][]ssa.Instruction{}
		}
		f.writes[key][instr.Block()] = append(f.writes[key][instr.Block()], instr)
	}
	for _, block := range fn.Blocks {
		for _, instr := range block.Instrs {
			switch instr := instr.(type) {
			case *ssa.If:
				r.noteTest(f, instr.Cond, block, testDepth)
			case *ssa.Store:
				write(instr.Addr, instr)
			case *ssa.Call:
				call, _ := r.flow.CallOf(instr)
				for _, target := range written(call) {
					write(target, instr)
				}
			}
		}
	}
	return f
}

func (r *Solver) noteTest(f *facts, v ssa.Value, block *ssa.BasicBlock, depth int) {
	for _, key := range [...]ssa.Value{r.flow.Same(v), flow.Loaded(v)} {
		if key == nil {
			continue
		}
		first := f.firstTest[r.flow.Same(key)]
		if first == nil {
			first = block
		}
		for first.Idom() != nil && !first.Dominates(block) {
			first = first.Idom()
		}
		f.firstTest[r.flow.Same(key)] = first
	}
	instr, ok := v.(ssa.Instruction)
	if !ok || depth == 0 {
		return
	}
	if value, _ := withFallback(v); value != nil {
		r.noteTest(f, value, block, depth-1)
	}
	if phi, ok := v.(*ssa.Phi); ok {
		if !syntax.Is(v.Type(), types.IsBoolean) || f.joins[phi] {
			return
		}
		f.joins[phi], block, depth = true, phi.Block().Idom(), testDepth
	}
	for _, operand := range instr.Operands(nil) {
		if _, constant := (*operand).(*ssa.Const); *operand != nil && !constant {
			r.noteTest(f, *operand, block, depth-1)
		}
	}
}

// written lists the big numbers that a call changes.
func written(call *flow.Call) []ssa.Value {
	var targets []ssa.Value
	switch {
	case call.Op == model.DivMod:
		targets = []ssa.Value{call.Args[0], call.Args[3]}
	case call.InPlace || call.Has(model.Parses) && call.Arg == 1:
		targets = call.Args[:1]
	case call.Has(model.ParsesInto|model.SetsPrecision) && call.Arg >= 0:
		targets = []ssa.Value{call.Operand()}
	case call.Op == model.Same && len(call.Args) == 2:
		targets = call.Args[1:]
	}
	return slices.DeleteFunc(slices.Clone(targets), func(v ssa.Value) bool {
		if boxed, ok := v.(*ssa.MakeInterface); ok {
			v = boxed.X
		}
		return !isObject(v)
	})
}

func isObject(v ssa.Value) bool {
	number, _ := model.NumberOf(v.Type())
	return number.Mutable && !flow.IsNil(v)
}

func (s *scope) subjectOf(v ssa.Value) subject {
	if isObject(v) {
		return subject{kind: object, value: v}
	}
	return subject{kind: register, value: v}
}

func (s *scope) keyOf(sub subject) ssa.Value {
	if sub.kind == memory {
		return s.flow.Same(flow.Loaded(sub.value))
	}
	return s.flow.Same(sub.value)
}

func (s *scope) at(v ssa.Value, at ssa.Instruction) interval.Interval {
	if _, constant := v.(*ssa.Const); constant {
		return s.define(v)
	}
	return s.observe(s.subjectOf(v), at)
}

func (s *scope) length(v ssa.Value, at ssa.Instruction) interval.Interval {
	return s.sound.observe(subject{kind: length, value: v}, at)
}

// observe bounds a subject just before an instruction.
func (s *scope) observe(sub subject, at ssa.Instruction) interval.Interval {
	bounds := s.before(sub, at.Block(), s.flow.Order(at)).Union(s.meanwhile(sub, at.Parent()))
	if sub.kind == length || bounds.IsEmpty() {
		return bounds
	}
	// A helper without results checks its argument by not returning.
	for _, call := range s.flow.CallsOn(sub.value, at.Parent()) {
		if call.Role == 0 && call.Instr.Value() != nil && call.Instr.Common().Signature().Results().Len() == 0 && s.flow.Precedes(call.Instr, at) {
			bounds = bounds.Meet(test{s, sub, bounds, call.Instr}.validated(call, true))
		}
	}
	return bounds
}

func (s *scope) writes(sub subject, fn *ssa.Function) map[*ssa.BasicBlock][]ssa.Instruction {
	if sub.kind == memory || sub.kind == object {
		return s.factsOf(fn).writes[s.keyOf(sub)]
	}
	return nil
}

// lastWrite returns the last instruction that changes sub before a place in block, or nil.
func (s *scope) lastWrite(sub subject, block *ssa.BasicBlock, place int) ssa.Instruction {
	writes := s.writes(sub, block.Parent())[block]
	i, _ := slices.BinarySearchFunc(writes, place, func(w ssa.Instruction, place int) int { return s.flow.Order(w) - place })
	if i == 0 {
		return nil
	}
	return writes[i-1]
}

func (s *scope) before(sub subject, block *ssa.BasicBlock, place int) interval.Interval {
	write := s.lastWrite(sub, block, place)
	switch {
	case write == nil:
		return s.entering(sub, block)
	case sub.free:
		return s.initial(sub)
	case sub.kind == memory && s.sharingOf(sub.value, block.Parent()).escapes:
		return s.anything(sub)
	}
	return s.afterWrite(sub, write)
}

func (s *scope) entering(sub subject, block *ssa.BasicBlock) interval.Interval {
	key := entry{subject: sub, block: block}
	if bounds, ok := s.entries[key]; ok {
		return bounds
	}
	fn := block.Parent()
	changes, firstTest := s.writes(sub, fn) != nil, s.factsOf(fn).firstTest[s.keyOf(sub)]
	made, _ := s.keyOf(sub).(ssa.Instruction)
	_, fresh := made.(*ssa.Alloc)
	if _, merged := made.(*ssa.Phi); (fresh || merged) && made.Block() == block {
		return s.initial(sub)
	}
	if block.Index == 0 || !changes && (firstTest == nil || block.Dominates(firstTest)) {
		return s.atStart(sub, fn)
	}

	s.entries[key] = s.anything(sub)
	var bounds interval.Interval
	for _, edge := range s.flow.Entries(block) {
		if changes || !edge.Back {
			bounds = bounds.Union(s.along(sub, edge))
		}
	}
	s.entries[key] = bounds
	return bounds
}

// anything is the range of a subject whose evaluation has come round in a circle.
func (s *scope) anything(sub subject) interval.Interval {
	if sub.kind == length {
		return anyLength
	}
	return s.unknown(sub.value.Type())
}

// atStart bounds a subject before any test in fn. A closure inherits the tests that lead to it.
func (s *scope) atStart(sub subject, fn *ssa.Function) interval.Interval {
	if _, captured := flow.Loaded(sub.value).(*ssa.FreeVar); captured && sub.kind == memory && !s.isWide() && s.writes(sub, fn) != nil {
		// An earlier call of the closure may have written it.
		return s.anything(sub)
	}
	bounds := s.initial(sub)
	if outside := s.flow.Outside(fn); outside != nil && s.keyOf(sub).Parent() != fn && s.writes(sub, outside.Parent()) == nil {
		return bounds.Meet(s.before(sub, outside.Block(), s.flow.Order(outside)).Union(s.meanwhile(sub, outside.Parent())))
	}
	return bounds
}

func (s *scope) along(sub subject, edge flow.Edge) interval.Interval {
	end := edge.From.Instrs[len(edge.From.Instrs)-1]
	bounds := s.before(sub, edge.From, len(edge.From.Instrs))
	return test{s, sub, bounds, end}.narrow(edge.Cond)
}

// initial bounds a subject by where it comes from.
func (s *scope) initial(sub subject) interval.Interval {
	if sub.free {
		return s.OfType(sub.value.Type())
	}
	if bounds, ok := s.defined[sub]; ok {
		return bounds
	}
	s.defined[sub] = s.anything(sub)
	var bounds interval.Interval
	switch sub.kind {
	case length:
		bounds = s.defineLength(sub.value)
	case memory:
		bounds = s.stored(sub.value.(*ssa.UnOp))
	default:
		bounds = s.define(sub.value)
	}
	s.defined[sub] = bounds
	return bounds
}
