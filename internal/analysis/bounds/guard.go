package bounds

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A test works out what a condition says of a subject.
type test struct {
	*scope
	sub    subject
	bounds interval.Interval // before the condition
	branch ssa.Instruction
}

var (
	negated = map[token.Token]token.Token{
		token.EQL: token.NEQ, token.NEQ: token.EQL, token.LSS: token.GEQ,
		token.GEQ: token.LSS, token.GTR: token.LEQ, token.LEQ: token.GTR,
	}
	mirrored = map[token.Token]token.Token{
		token.EQL: token.EQL, token.NEQ: token.NEQ, token.LSS: token.GTR,
		token.GTR: token.LSS, token.LEQ: token.GEQ, token.GEQ: token.LEQ,
	}
	comparisons = map[model.Op]token.Token{
		model.Less: token.LSS, model.LessEqual: token.LEQ, model.Greater: token.GTR, model.GreaterEqual: token.GEQ, model.Equal: token.EQL,
	}
)

// narrow returns the subject's bounds once cond is known.
func (t test) narrow(cond flow.Cond) interval.Interval {
	if cond.Value == nil || t.bounds.IsEmpty() {
		return t.bounds
	}
	if ways, joined := t.flow.Ways(cond); joined {
		if !t.isCurrent(t.sub, cond.Value.(*ssa.Phi)) {
			return t.bounds
		}
		key := entry{subject: t.sub, join: cond}
		bounds, known := t.entries[key]
		if !known {
			t.entries[key] = interval.All
			for _, way := range ways {
				end := way.Edge.From.Instrs[len(way.Edge.From.Instrs)-1]
				bounds = bounds.Union(test{t.scope, t.sub, t.along(t.sub, way.Edge), end}.narrow(way.Cond))
			}
			t.entries[key] = bounds
		}
		return t.bounds.Meet(bounds)
	}
	return t.bounds.Meet(t.implied(cond))
}

func (t test) implied(cond flow.Cond) interval.Interval {
	holds := func(op token.Token) token.Token {
		if cond.True {
			return op
		}
		return negated[op]
	}
	if compare, ok := cond.Value.(*ssa.BinOp); ok && flow.IsComparison(compare.Op) {
		if x, y, equal, _ := flow.Equality(cond); y != nil && flow.IsNil(y) && syntax.IsError(x.Type()) {
			if !equal && t.isWide() && t.isSkippedOnFailure() {
				return interval.Empty
			}
			return t.verdict(x, equal)
		}
		return t.compared(compare.X, holds(compare.Op), compare.Y)
	}
	call, _ := t.flow.CallOf(cond.Value)
	switch {
	case call == nil:
	case comparisons[call.Op] != 0:
		return t.compared(call.Args[0], holds(comparisons[call.Op]), call.Args[1])
	case call.Op == model.IsInt64 && cond.True:
		return t.within(call.Args[0], interval.Int64)
	case call.Op == model.IsUint64 && cond.True:
		return t.within(call.Args[0], interval.Uint64)
	case call.Op == model.IsNegative && !cond.True, call.Op == model.IsPositive && cond.True:
		return t.within(call.Args[0], interval.Natural)
	default:
		return t.verdict(cond.Value, cond.True)
	}
	return interval.All
}

// isSkippedOnFailure reports whether the branch is the first half of "err == nil && outOfRange".
// The subject goes unchecked only beside an error, and nobody relies on it then.
func (t test) isSkippedOnFailure() bool {
	succs := t.branch.Block().Succs
	if len(succs) != 2 {
		return false
	}
	second, ok := succs[0].Instrs[len(succs[0].Instrs)-1].(*ssa.If)
	return ok && t.concerns(second.Cond) && slices.ContainsFunc(succs[1].Preds, succs[0].Dominates)
}

// verdict bounds the subject by the last result of a helper that it was passed to.
func (t test) verdict(result ssa.Value, passed bool) interval.Interval {
	if addr := flow.Loaded(result); addr != nil && t.flow.Cell(addr) != nil {
		if stores := t.flow.Reaching(t.flow.Cell(addr), result.(ssa.Instruction)); len(stores) == 1 {
			result = stores[0].Val
		}
	}
	if failure, ok := result.(*ssa.Phi); ok && passed && t.isWide() && syntax.IsError(failure.Type()) {
		return t.withoutFailure(failure)
	}
	call, index := t.flow.CallOf(result)
	if call == nil || index != call.Instr.Common().Signature().Results().Len()-1 {
		return interval.All
	}
	return t.validated(call, passed)
}

// withoutFailure bounds the subject on the ways that leave an error variable nil, where other ways set it.
func (t test) withoutFailure(failure *ssa.Phi) interval.Interval {
	made, ok := t.sub.value.(ssa.Instruction)
	if !ok || t.sub.kind != register || !t.flow.Precedes(made, failure) {
		return interval.All
	}
	var bounds interval.Interval
	for _, edge := range t.flow.Entries(failure.Block()) {
		if edge.Back {
			return interval.All
		}
		if end := edge.From.Instrs[len(edge.From.Instrs)-1]; !t.isFailure(failure.Edges[edge.Index], end) {
			bounds = bounds.Union(t.along(t.sub, edge))
		}
	}
	return bounds
}

func (t test) validated(call *flow.Call, passed bool) interval.Interval {
	bounds := interval.All
	for i, arg := range call.Args {
		if t.sub.kind == length || !t.concerns(arg) {
			continue
		}
		passes, fails := interval.All, interval.All
		if callees, all := t.flow.Callees(call); all && len(callees) == 1 {
			passes, fails = t.enter(call).check(callees[0].Params[i])
		} else if param := t.flow.CallSummary(call).Param(i); param.Passes != nil && t.isWide() {
			passes, fails = *param.Passes, *param.Fails
		}
		if !passed {
			passes = fails
		}
		bounds = bounds.Meet(t.within(arg, passes))
	}
	return bounds
}

// check bounds a parameter at the returns that pass it, and at those that fail it.
func (s *scope) check(param *ssa.Parameter) (passes, fails interval.Interval) {
	if known, ok := s.checks[param]; ok {
		return known[0], known[1]
	}
	s.checks[param] = [2]interval.Interval{interval.All, interval.All}
	sub := s.subjectOf(param)
	sub.free = true
	for _, ret := range s.flow.Returns(param.Parent()) {
		here := test{s, sub, s.observe(sub, ret), ret}
		pass, fail := here.bounds, here.bounds
		if len(ret.Results) > 0 {
			last := ret.Results[len(ret.Results)-1]
			switch value, constant := flow.Bool(last); {
			case constant && value || flow.IsNil(last):
				fail = interval.Empty
			case constant || s.isFailure(last, ret):
				pass = interval.Empty
			case syntax.IsError(last.Type()):
				pass = pass.Meet(here.verdict(last, true))
			case syntax.Is(last.Type(), types.IsBoolean):
				pass, fail = here.narrow(flow.NewCond(last, true)), here.narrow(flow.NewCond(last, false))
			}
		}
		passes, fails = passes.Union(pass), fails.Union(fail)
	}
	s.checks[param] = [2]interval.Interval{passes, fails}
	return passes, fails
}

// is reports whether v is the subject, as it stands at the branch.
func (t test) is(v ssa.Value) bool {
	switch t.sub.kind {
	case length:
		call, _ := t.flow.CallOf(v)
		return call != nil && (call.Builtin() == "len" || call.Op == model.Length) && t.flow.Same(call.Args[0]) == t.keyOf(t.sub)
	case memory:
		addr := flow.Loaded(v)
		return addr != nil && t.flow.Same(addr) == t.keyOf(t.sub) && t.isCurrent(t.sub, v.(ssa.Instruction))
	case register:
		// Two loads of a variable that changes are two values.
		if fn := t.branch.Parent(); v != t.sub.value && flow.Loaded(t.sub.value) != nil && flow.Loaded(t.keyOf(t.sub)) != nil &&
			(t.writes(subject{kind: memory, value: t.sub.value}, fn) != nil || t.sharingOf(t.sub.value, fn).stores != nil) {
			return false
		}
	}
	return t.flow.Same(v) == t.keyOf(t.sub)
}

// isCurrent reports whether nothing changes sub between an instruction and the branch.
func (t test) isCurrent(sub subject, read ssa.Instruction) bool {
	if t.writes(sub, t.branch.Parent()) == nil {
		return true
	}
	if read.Block() != t.branch.Block() {
		return false
	}
	last := t.lastWrite(sub, read.Block(), t.flow.Order(t.branch))
	return last == nil || t.flow.Order(last) < t.flow.Order(read)
}
