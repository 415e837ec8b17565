package ctytype

// A collection is filled only in a loop that may add nothing. The fix falls back to the constructor for no elements.
//
//	for _, name := range names {
//		values = append(values, cty.StringVal(name))
//	}
//	return cty.ListVal(values) // becomes listOrEmpty(values, cty.String)

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var (
	emptyKind = &evidence.Kind{Name: "empty", Standing: evidence.StrictOnly}
	none      = interval.Of(0, 0)
)

func (c *collection) considerEmpty(add ssa.Instruction) {
	c.pass.Consider(report.Candidate{
		Kind: emptyKind, Loss: panicAt(c.pass, c.Call, "it panics when the loop adds nothing", true),
		What:  syntax.Quote(c.expr) + " gets its elements from a loop",
		Way:   []report.Place{{Pos: add.Pos(), Message: "elements are added only here"}},
		Fixes: report.One(c.allowEmpty),
	})
}

// emptyLoop returns an instruction that adds an element, if all of them are in loops that may add nothing.
func (c *collection) emptyLoop() ssa.Instruction {
	p := c.pass
	if len(c.contents.Puts) == 0 || len(c.contents.Foreign) > 0 || !none.Within(p.Bounds.Length(c.Args[0], c.Instr)) {
		return nil
	}
	for _, put := range c.contents.Puts {
		if put.Instr.Parent().Synthetic != "" && c.Instr.Parent() != put.Instr.Parent() {
			// The body of a loop over an iterator, which may yield nothing.
			continue
		}
		outside := c.Instr.Block()
		if put.Instr.Parent() != c.Instr.Parent() {
			outside = put.Instr.Parent().Blocks[0]
		}
		head := p.Loop(put.Instr.Block(), outside)
		if head == nil {
			return nil
		}
		over := rangedOver(p, head)
		if over == nil {
			return nil
		}
		if !isEveryTime(p, put, head) && !isFlush(p, put, over) {
			continue
		}
		at := ssa.Instruction(c.Instr)
		if put.Instr.Parent() != c.Instr.Parent() {
			at = head.Instrs[0]
		}
		if !mayBeEmpty(p, over, at, 0) {
			return nil
		}
	}
	return c.contents.Puts[0].Instr
}

// rangedOver returns the collection that a loop goes through, or nil.
func rangedOver(p *report.Pass, head *ssa.BasicBlock) ssa.Value {
	branch, ok := head.Instrs[len(head.Instrs)-1].(*ssa.If)
	if !ok {
		return nil
	}
	switch cond := branch.Cond.(type) {
	case *ssa.Extract:
		if next, ok := cond.Tuple.(*ssa.Next); ok {
			return next.Iter.(*ssa.Range).X
		}
	case *ssa.BinOp:
		if length, _ := p.CallOf(cond.Y); cond.Op == token.LSS && length != nil && (length.Builtin() == "len" || length.Op == model.Length) {
			return length.Args[0]
		}
	case *ssa.Call:
		if next, _ := p.CallOf(cond); len(next.Args) == 1 {
			if iterator, _ := p.CallOf(next.Args[0]); iterator != nil && iterator.Op == model.Same {
				return iterator.Args[0]
			}
			return next.Args[0]
		}
	}
	return nil
}

// isEveryTime reports whether each turn of a loop that goes on to the next adds an element.
func isEveryTime(p *report.Pass, put flow.Put, head *ssa.BasicBlock) bool {
	adds := map[*ssa.BasicBlock]bool{put.Instr.Block(): true}
	for _, other := range p.Contents(putTarget(put), flow.Back{Local: true}).Puts {
		adds[other.Instr.Block()] = true
	}
	var skips func(block *ssa.BasicBlock) bool
	skips = func(block *ssa.BasicBlock) bool {
		if block == head || adds[block] {
			return block == head
		}
		adds[block] = true
		return slices.ContainsFunc(p.Entries(block), func(edge flow.Edge) bool { return skips(edge.From) })
	}
	return !slices.ContainsFunc(p.Entries(head), func(edge flow.Edge) bool { return edge.Back && skips(edge.From) })
}

func putTarget(put flow.Put) ssa.Value {
	switch instr := put.Instr.(type) {
	case *ssa.MapUpdate:
		return instr.Map
	case *ssa.Store:
		return instr.Addr.(*ssa.IndexAddr).X
	}
	return put.Instr.(*ssa.Call).Call.Args[0]
}

// isFlush reports whether the loop compares a count with its collection's length, as one does that adds on its last turn.
func isFlush(p *report.Pass, put flow.Put, over ssa.Value) bool {
	if _, sized := put.Instr.(*ssa.Store); sized {
		return true
	}
	return slices.ContainsFunc(p.Entries(put.Instr.Block()), func(edge flow.Edge) bool {
		_, y, equal, _ := flow.Equality(edge.Cond)
		if last, ok := y.(*ssa.BinOp); ok {
			y = last.X
		}
		length, _ := p.CallOf(y)
		return equal && length != nil && len(length.Args) == 1 && p.Same(length.Args[0]) == p.Same(over)
	})
}

// mayBeEmpty reports whether a collection comes from outside, and is not known to have elements.
func mayBeEmpty(p *report.Pass, v ssa.Value, at ssa.Instruction, depth int) bool {
	const farthest = 3
	if !none.Within(p.Bounds.Length(v, at)) || depth == farthest {
		return false
	}
	isMember := func(v ssa.Value) bool { return flow.Member(v) != nil }
	for _, origin := range p.Origins(v, flow.Back{Local: true, Stop: isMember}) {
		if mayStartEmpty(p, origin, depth) {
			return true
		}
	}
	return false
}

func mayStartEmpty(p *report.Pass, origin ssa.Value, depth int) bool {
	if param, ok := origin.(*ssa.Parameter); ok {
		calls, open := p.Callers(param.Parent())
		return open && param.Parent().Parent() == nil || slices.ContainsFunc(calls, func(call *flow.Call) bool {
			return mayBeEmpty(p, call.Args[flow.ParamIndex(param)], call.Instr, depth+1)
		})
	}
	if field, ok := flow.Member(origin).(*types.Var); ok {
		return field.IsField()
	}
	if call, _ := p.CallOf(origin); call != nil {
		passesOn := call.Builtin() != "" || call.Op == model.Same || call.Has(model.Keeps|model.Inspects)
		// strings.Split gives one part even for no text.
		return !passesOn || call.Func != nil && call.Func.Name() != "Split" && mayBeEmpty(p, call.Args[0], call.Instr, depth+1)
	}
	if entry, ok := origin.(*ssa.Extract); ok {
		// The program fills its own maps only with lists that have an element.
		next, ok := entry.Tuple.(*ssa.Next)
		return ok && len(p.Contents(next.Iter.(*ssa.Range).X, flow.Back{}).Made) == 0 && !types.IsInterface(entry.Type())
	}
	_, isElement := flow.Loaded(origin).(*ssa.IndexAddr)
	return isElement
}
