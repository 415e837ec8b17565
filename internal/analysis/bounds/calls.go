package bounds

import (
	"go/types"
	"math/big"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// afterWrite bounds a subject by the instruction that changes it.
func (s *scope) afterWrite(sub subject, write ssa.Instruction) interval.Interval {
	if store, ok := write.(*ssa.Store); ok {
		if sub.kind == object {
			return s.unknown(sub.value.Type())
		}
		return s.at(store.Val, store)
	}
	key := entry{subject: subject{kind: object, value: write.(*ssa.Call)}}
	call, _ := s.flow.CallOf(key.value)
	if call.Op == model.DivMod && s.flow.Same(call.Args[3]) == s.keyOf(sub) {
		return s.remainder(call)
	}
	bounds, ok := s.entries[key]
	if !ok {
		s.entries[key] = s.anything(sub)
		if bounds = s.result(call, 0, sub.value.Type()); call.Has(model.ParsesInto) && !call.InPlace {
			bounds = interval.All
		}
		s.entries[key] = bounds
	}
	return bounds
}

// remainder takes a remainder of big numbers to be Euclidean, as it mostly is.
func (s *scope) remainder(call *flow.Call) interval.Interval {
	return s.combine(model.Mod, call.Args[call.Arg], call.Args[call.Arg+1], call.Instr).Abs()
}

// result bounds one result of a call.
func (s *scope) result(call *flow.Call, index int, t types.Type) interval.Interval {
	at := call.Instr
	operand := func(i int) interval.Interval { return s.at(call.Args[call.Arg+i], at) }
	op := call.Op
	switch call.Builtin() {
	case "len":
		op = model.Length
	case "cap", "copy":
		op = model.Small
	case "min":
		op = model.Min
	case "max":
		op = model.Max
	}
	switch {
	case op == model.NoOp && call.Role == 0:
		return s.called(call, index, t)
	case index > 0:
		return s.unknown(t)
	case call.Has(model.Wide):
		return s.source(call, t)
	}
	switch op {
	case model.Same, model.SetMode:
		return s.cut(operand(0), t)
	case model.Abs:
		return operand(0).Abs()
	case model.Neg:
		return operand(0).Neg()
	case model.Add, model.Sub, model.Mul, model.Quo, model.DivMod, model.And, model.Rsh:
		return s.combine(op, call.Operand(), call.Args[call.Arg+1], at)
	case model.Mod:
		return s.remainder(call)
	case model.Pow10:
		if call.Has(model.Computes) {
			return s.shifted(operand(0), call.Args[1])
		}
	case model.Min, model.Max:
		return s.extreme(op, call)
	case model.Below:
		return s.known(interval.Of(0, 0).Union(s.sound.at(call.Operand(), at).Sub(interval.Of(1, 1))).Meet(interval.Natural))
	case model.Length:
		return s.known(s.length(call.Args[0], at).Meet(s.OfType(t)))
	case model.Small, model.BitLen:
		return s.known(interval.Float64.Meet(s.OfType(t)))
	case model.Cmp, model.Sign:
		return s.known(interval.Of(-1, 1))
	}
	return s.unknown(t)
}

// shifted is the range of a decimal that is multiplied by a power of ten.
func (s *scope) shifted(bounds interval.Interval, places ssa.Value) interval.Interval {
	n, constant := flow.Int(places)
	switch {
	case !constant || n > 400:
		return bounds.Mul(interval.Natural)
	case n <= 0:
		return bounds
	}
	scale := new(big.Int).Exp(big.NewInt(10), big.NewInt(n), nil)
	return bounds.Add(interval.Of(-1, 1)).Meet(signOf(bounds)).Mul(interval.Point(scale))
}

func (s *scope) extreme(op model.Op, call *flow.Call) interval.Interval {
	var bounds interval.Interval
	wide := !s.isWide()
	for i, arg := range call.Args {
		each := s.at(arg, call.Instr)
		if wide = wide || !each.IsEmpty(); each.IsEmpty() && s.isWide() {
			// An unknown limit is taken on trust.
			if each = s.fixed(arg, call.Instr); each.IsEmpty() {
				each = interval.Of(0, 0)
			}
		}
		switch {
		case i == 0:
			bounds = each
		case op == model.Min:
			bounds = bounds.Min(each)
		default:
			bounds = bounds.Max(each)
		}
	}
	if !wide {
		return interval.Empty
	}
	return bounds
}

// maxCallees is the most functions that inform the result of one call. That one of many implementations parses is no evidence.
const maxCallees = 4

func (s *scope) called(call *flow.Call, index int, t types.Type) interval.Interval {
	callees, all := s.flow.Callees(call)
	var bounds interval.Interval
	if !all {
		if !s.isWide() {
			return s.OfType(t)
		}
		bounds = s.flow.CallSummary(call).Result(index).Wide
	}
	if len(callees) > maxCallees {
		return s.unknown(t)
	}
	for _, callee := range callees {
		bounds = bounds.Union(s.enter(call).returned(callee, index))
	}
	return bounds.Meet(s.OfType(t))
}

func (s *scope) returned(fn *ssa.Function, index int) interval.Interval {
	var bounds interval.Interval
	for _, ret := range s.flow.Returns(fn) {
		// Nobody relies on a value that comes with an error.
		if last := ret.Results[len(ret.Results)-1]; !s.isWide() || !s.isFailure(last, ret) {
			bounds = bounds.Union(s.at(ret.Results[index], ret))
		}
	}
	return bounds
}

// isFailure reports whether v is an error that cannot be nil at an instruction.
func (s *scope) isFailure(v ssa.Value, at ssa.Instruction) bool {
	if !syntax.IsError(v.Type()) {
		return false
	}
	if _, made := v.(*ssa.MakeInterface); made || flow.Member(v) != nil {
		return true
	}
	if call, _ := s.flow.CallOf(v); call != nil && call.Has(model.Logs) {
		return true
	}
	return !flow.IsNil(v) && s.flow.Guarded(at.Block(), func(cond flow.Cond) bool {
		x, y, equal, ok := flow.Equality(cond)
		return ok && x == v && flow.IsNil(y) && !equal
	})
}
