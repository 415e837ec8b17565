package flow

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A function holds what is derived from one SSA function.
type function struct {
	decl    *syntax.Decl
	order   map[ssa.Instruction]int // the place of each instruction in its block
	entries [][]Edge                // by block; nil until asked for
	live    []bool
	places  map[place]ssa.Value
	same    map[ssa.Value]ssa.Value
}

// A Cond is a boolean value with a known outcome.
type Cond struct {
	Value ssa.Value
	True  bool
}

// An Edge is a way into a block that the program can take.
type Edge struct {
	From  *ssa.BasicBlock
	Index int  // among the block's predecessors
	Cond  Cond // has no Value after a plain jump
	Back  bool // closes a loop
}

// NewCond strips negations off a condition.
func NewCond(v ssa.Value, outcome bool) Cond {
	for {
		not, ok := v.(*ssa.UnOp)
		if !ok || not.Op != token.NOT {
			return Cond{v, outcome}
		}
		v, outcome = not.X, !outcome
	}
}

// Live reports whether block can run: no constant condition or call that exits bars every way to it.
func (p *Package) Live(block *ssa.BasicBlock) bool {
	fn := block.Parent()
	if !p.control(fn).live[block.Index] {
		return false
	}
	closure := p.closure(fn)
	return closure == nil || p.Live(closure.Block())
}

// Entries lists the live edges into block.
func (p *Package) Entries(block *ssa.BasicBlock) []Edge {
	return p.control(block.Parent()).entries[block.Index]
}

func (p *Package) control(fn *ssa.Function) *function {
	state := p.funcs[fn]
	if state.entries != nil {
		return state
	}
	state.entries, state.live = make([][]Edge, len(fn.Blocks)), make([]bool, len(fn.Blocks))
	state.live[0] = true
	for queue := []*ssa.BasicBlock{fn.Blocks[0]}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if p.exitsIn(from) {
			continue
		}
		for i, to := range from.Succs {
			edge := Edge{From: from, Index: slices.Index(to.Preds, from), Back: to.Dominates(from)}
			if branch, ok := from.Instrs[len(from.Instrs)-1].(*ssa.If); ok {
				edge.Cond = NewCond(branch.Cond, i == 0)
				if value, known := Bool(edge.Cond.Value); known && value != edge.Cond.True {
					continue
				}
			}
			state.entries[to.Index] = append(state.entries[to.Index], edge)
			if !state.live[to.Index] {
				state.live[to.Index] = true
				queue = append(queue, to)
			}
		}
	}
	return state
}

func (p *Package) exitsIn(block *ssa.BasicBlock) bool {
	return slices.ContainsFunc(block.Instrs, func(instr ssa.Instruction) bool {
		_, plain := instr.(*ssa.Call)
		return plain && p.calls[instr].Func != nil && p.Exits(p.calls[instr].Func)
	})
}

// Returns lists the live return instructions of fn.
func (p *Package) Returns(fn *ssa.Function) []*ssa.Return {
	var all []*ssa.Return
	for _, block := range fn.Blocks {
		if ret, ok := block.Instrs[len(block.Instrs)-1].(*ssa.Return); ok && p.Live(block) && !p.exitsIn(block) {
			all = append(all, ret)
		}
	}
	return all
}

// closure returns the instruction that makes fn, or nil unless fn captures variables.
func (p *Package) closure(fn *ssa.Function) *ssa.MakeClosure {
	if fn.Parent() != nil {
		for _, user := range *fn.Referrers() {
			if closure, ok := user.(*ssa.MakeClosure); ok && closure.Fn == fn {
				return closure
			}
		}
	}
	return nil
}

// Outside returns the instruction that makes a closure, or nil.
func (p *Package) Outside(fn *ssa.Function) ssa.Instruction {
	if closure := p.closure(fn); closure != nil {
		return closure
	}
	return nil
}

// Order returns the place of instr in its block.
func (p *Package) Order(instr ssa.Instruction) int { return p.funcs[instr.Parent()].order[instr] }

// Precedes reports whether a always runs before b, which may be in a closure.
func (p *Package) Precedes(a, b ssa.Instruction) bool {
	for b != nil && b.Parent() != a.Parent() {
		b = p.Outside(b.Parent())
	}
	if b == nil {
		return false
	}
	if a.Block() == b.Block() {
		return p.Order(a) < p.Order(b)
	}
	return a.Block().Dominates(b.Block())
}

// MayFollow reports whether b can run after a. It is true across functions.
func (p *Package) MayFollow(a, b ssa.Instruction) bool {
	if a.Parent() != b.Parent() || p.Precedes(a, b) {
		return true
	}
	seen := map[*ssa.BasicBlock]bool{}
	for queue := []*ssa.BasicBlock{b.Block()}; len(queue) > 0; queue = queue[1:] {
		for _, edge := range p.Entries(queue[0]) {
			if edge.From == a.Block() {
				return true
			}
			if !seen[edge.From] {
				seen[edge.From] = true
				queue = append(queue, edge.From)
			}
		}
	}
	return false
}

// Guarded reports whether every way to block passes a condition that match accepts.
func (p *Package) Guarded(block *ssa.BasicBlock, match func(Cond) bool) bool {
	known, joins := map[*ssa.BasicBlock]bool{}, map[Cond]bool{}
	var guarded func(*ssa.BasicBlock) bool
	var implies func(Cond) bool
	holds := func(edge Edge) bool {
		return edge.Back || edge.Cond.Value != nil && implies(edge.Cond) || guarded(edge.From)
	}
	implies = func(cond Cond) bool {
		ways, joined := p.Ways(cond)
		if !joined {
			return match(cond)
		}
		if _, ok := joins[cond]; !ok {
			joins[cond] = false
			joins[cond] = !slices.ContainsFunc(ways, func(way Way) bool {
				return !holds(way.Edge) && (way.Cond.Value == nil || !implies(way.Cond))
			})
		}
		return joins[cond]
	}
	guarded = func(block *ssa.BasicBlock) bool {
		answer, ok := known[block]
		if ok {
			return answer
		}
		known[block] = true
		if block.Index == 0 {
			outside := p.Outside(block.Parent())
			answer = outside != nil && guarded(outside.Block())
		} else {
			answer = !slices.ContainsFunc(p.Entries(block), func(edge Edge) bool { return !holds(edge) })
		}
		known[block] = answer
		return answer
	}
	return guarded(block)
}

// A Way is one of the ways in which a condition made with && or || gets its outcome.
type Way struct {
	Edge Edge
	Cond Cond // the last operand; has no Value where the evaluation stopped short
}

// Ways takes apart a condition that is the join of several branches.
func (p *Package) Ways(cond Cond) (ways []Way, joined bool) {
	phi, ok := cond.Value.(*ssa.Phi)
	if !ok {
		return nil, false
	}
	for _, edge := range p.Entries(phi.Block()) {
		value, constant := Bool(phi.Edges[edge.Index])
		switch {
		case edge.Back:
			return nil, false
		case !constant:
			ways = append(ways, Way{edge, NewCond(phi.Edges[edge.Index], cond.True)})
		case value == cond.True:
			ways = append(ways, Way{Edge: edge})
		}
	}
	return ways, true
}

// Equality returns the operands of a condition that compares with == or !=, and whether they are equal.
func Equality(cond Cond) (x, y ssa.Value, equal, ok bool) {
	compare, ok := cond.Value.(*ssa.BinOp)
	if !ok || compare.Op != token.EQL && compare.Op != token.NEQ {
		return nil, nil, false, false
	}
	x, y = compare.X, compare.Y
	if _, constant := x.(*ssa.Const); constant {
		x, y = y, x
	}
	return x, y, cond.True == (compare.Op == token.EQL), true
}

// Loop returns the head of the innermost loop round block, or nil if there is none or it also holds outside.
func (p *Package) Loop(block, outside *ssa.BasicBlock) *ssa.BasicBlock {
	for head := block; head != nil; head = head.Idom() {
		holds := func(inner *ssa.BasicBlock) bool {
			return head.Dominates(inner) && slices.ContainsFunc(p.Entries(head), func(edge Edge) bool {
				return edge.Back && (edge.From == inner || p.reachesWithin(head, inner, edge.From))
			})
		}
		if holds(block) {
			if holds(outside) {
				return nil
			}
			return head
		}
	}
	return nil
}

// reachesWithin reports whether from leads to latch without passing head.
func (p *Package) reachesWithin(head, from, latch *ssa.BasicBlock) bool {
	seen := map[*ssa.BasicBlock]bool{head: true, latch: true}
	for queue := []*ssa.BasicBlock{latch}; len(queue) > 0; queue = queue[1:] {
		for _, pred := range queue[0].Preds {
			if pred == from {
				return true
			}
			if !seen[pred] {
				seen[pred] = true
				queue = append(queue, pred)
			}
		}
	}
	return false
}

// Iterator returns the function that a loop ranges over if body is that loop's body, or else nil.
func (p *Package) Iterator(body *ssa.Function) ssa.Value {
	if closure := p.closure(body); closure != nil && body.Synthetic != "" {
		for _, user := range *closure.Referrers() {
			if call := p.calls[user]; call != nil {
				return call.Instr.Common().Value
			}
		}
	}
	return nil
}
