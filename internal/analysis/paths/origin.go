package paths

import (
	"cmp"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

func isNumber(t types.Type) bool {
	_, tabled := model.NumberOf(t)
	return tabled || syntax.Is(t, types.IsInteger|types.IsFloat)
}

func isMutable(v ssa.Value) bool {
	number, _ := model.NumberOf(v.Type())
	return number.Mutable
}

// origin picks the value that v is a copy of, or returns nil if v may come from out of sight. It also reports whether there were others.
func (b *builder) origin(v ssa.Value, in *frame) (picked ssa.Value, hasOthers bool) {
	isStep := func(each ssa.Value) bool {
		call, _ := b.flow.CallOf(each)
		// Looking for the stores to a field means building every function that names it.
		skipsField := flow.IsField(each) && !b.toward[each] && !isMutable(each)
		return skipsField || each != v && (call != nil || flow.IsParameter(each) || b.lastWrite(each, nil) != nil)
	}
	open, isCounter := false, false
	origins := b.flow.Origins(v, flow.Back{Elements: b.toward[v] || isFromTable(v), Stop: isStep})
	for _, origin := range origins {
		term, reached := b.built[placed{origin, in}]
		switch {
		case origin == v || flow.Member(origin) != nil && !flow.IsField(origin):
			open = true
		case reached && term == nil:
			isCounter = syntax.Is(v.Type(), types.IsInteger)
		case flow.IsNil(origin):
		case b.toward[origin]:
			return origin, false
		case picked == nil || b.isConstant(picked) && !(b.isConstant(origin) && isNeutral(origin)):
			picked = origin
		}
	}
	// Code that exports a variable with a value, such as a unit, seldom expects others to change it.
	if open && flow.Member(v) == nil || isCounter && picked != nil && flow.Constant(picked) != nil {
		return nil, false
	}
	return picked, len(origins) > 1
}

// isPowerByLoop reports whether v starts at 1, and a loop multiplies it by ten.
func (b *builder) isPowerByLoop(v ssa.Value) bool {
	if _, merges := v.(*ssa.Phi); !merges || b.toward[v] {
		return false
	}
	origins := b.flow.Origins(v, flow.Back{Local: true, Stop: flow.IsField})
	if len(origins) != 2 {
		return false
	}
	start, step := origins[0], origins[1]
	if flow.Constant(start) == nil {
		start, step = step, start
	}
	product, ok := step.(*ssa.BinOp)
	return ok && product.Op == token.MUL && isSpelled(start, "1") && isSpelled(product.Y, "10") &&
		slices.Contains(b.flow.Origins(product.X, flow.Back{Local: true, Stop: flow.IsField}), step)
}

func isSpelled(v ssa.Value, numeral string) bool {
	return flow.Constant(v) != nil && flow.Constant(v).String() == numeral
}

// isFromTable reports whether v is a number from a map or a list in a package-level variable, as the factor of a unit is.
func isFromTable(v ssa.Value) bool {
	if part, ok := v.(*ssa.Extract); ok && part.Index == 0 {
		v = part.Tuple
	}
	var table ssa.Value
	if entry, ok := v.(*ssa.Lookup); ok {
		table = entry.X
	} else if element, ok := flow.Loaded(v).(*ssa.IndexAddr); ok {
		table = element.X
	}
	return table != nil && flow.Member(table) != nil && !flow.IsField(table) && syntax.Is(syntax.Element(table.Type()), types.IsFloat|types.IsInteger)
}

// isNeutral reports whether v is 0 or 1, which says less of a computation than another of its constants.
func isNeutral(v ssa.Value) bool { return isSpelled(v, "0") || isSpelled(v, "1") }

// isConstant reports whether v is a constant, or a big number that is made of one.
func (b *builder) isConstant(v ssa.Value) bool {
	if call, _ := b.flow.CallOf(v); call != nil && call.Op == model.Same {
		v = call.Operand()
	}
	return flow.Constant(v) != nil
}

// argument builds what a parameter is given: by the call that the walk came through, or else by a caller.
func (b *builder) argument(param *ssa.Parameter, in *frame) *evaluate.Term {
	index := flow.ParamIndex(param)
	for ; in != nil; in = in.outer {
		if in.callee == param.Parent() {
			return b.value(in.call.Args[index], in.call.Instr, in.outer)
		}
	}
	// All the parameters of a function must come from one call.
	entered := frame{callee: param.Parent()}
	if b.frames[entered] == nil {
		b.frames[entered] = &frame{call: b.caller(param.Parent())}
	}
	call := b.frames[entered].call
	if call == nil {
		return nil
	}
	term := b.value(call.Args[index], call.Instr, nil)
	if calls, open := b.flow.Callers(param.Parent()); open || len(calls) > 1 {
		return term.OneOfSeveral()
	}
	return term
}

// caller picks the call that leads towards the start. Failing that, if all the callers
// are in sight, it picks the one that passes the fewest constants.
func (b *builder) caller(fn *ssa.Function) (picked *flow.Call) {
	calls, open := b.flow.Callers(fn)
	fewest := 0
	for _, call := range calls {
		constants := 0
		for _, arg := range call.Args {
			if b.toward[arg] {
				return call
			} else if flow.Constant(arg) != nil {
				constants++
			}
		}
		if !open && (picked == nil || constants < fewest) {
			picked, fewest = call, constants
		}
	}
	return picked
}

// entered builds the result of a function of this package, or of one whose fact has a term.
func (b *builder) entered(call *flow.Call, in *frame) *evaluate.Term {
	if fact := b.flow.CallSummary(call).Result(0).Term; fact != nil {
		return fact.Rewrite(func(_, step *evaluate.Term) *evaluate.Term {
			switch {
			case step.Op != evaluate.Input:
				return b.placeAt(step, call.Instr)
			case step.Param == 0:
				return new(*step)
			}
			arg := b.value(call.Args[step.Param-1], call.Instr, in)
			if step.IsExponent {
				markExponent(arg)
			}
			return arg.Within(step.Bounds)
		})
	}
	if call.Func == nil && !b.toward[call.Result(0)] || call.Instr.Common().IsInvoke() && !b.toward[call.Result(0)] {
		return nil
	}
	callees, _ := b.flow.Callees(call)
	for _, callee := range callees {
		if len(callees) == 1 || b.returnsToward(callee) != nil {
			inside := frame{call, callee, in}
			if b.frames[inside] == nil {
				b.frames[inside] = &inside
			}
			return b.returned(callee, b.frames[inside])
		}
	}
	return nil
}

func (b *builder) returnsToward(fn *ssa.Function) *ssa.Return {
	for _, ret := range b.flow.Returns(fn) {
		if b.toward[ret.Results[0]] {
			return ret
		}
	}
	return nil
}

// returnsRounded finds the return by which a function takes a float that is near a whole number for that number.
func (b *builder) returnsRounded(fn *ssa.Function) *ssa.Return {
	for _, ret := range b.flow.Returns(fn) {
		if call, _ := b.flow.CallOf(ret.Results[0]); call != nil && call.Rounding >= model.Nearest && call.Places == 0 && flow.IsParameter(call.Operand()) {
			return ret
		}
	}
	return nil
}

// returned builds the first result of the return that leads towards the start, or that rounds, or else of the last that computes one.
func (b *builder) returned(fn *ssa.Function, in *frame) *evaluate.Term {
	picked := cmp.Or(b.returnsToward(fn), b.returnsRounded(fn))
	if picked == nil {
		for _, ret := range b.flow.Returns(fn) {
			if _, constant := ret.Results[0].(*ssa.Const); !b.bounds.Fails(ret) && (picked == nil || !constant) {
				picked = ret
			}
		}
	}
	if picked == nil {
		return nil
	}
	return b.value(picked.Results[0], picked, in)
}

// lastWrite returns the call that last changes a mutable number before an instruction, or nil.
// One in a branch or a loop is taken to run once, unless the start runs in its stead.
func (b *builder) lastWrite(number ssa.Value, at ssa.Instruction) (last *flow.Call) {
	if !isMutable(number) || number.Parent() == nil {
		return nil
	}
	for _, call := range b.flow.CallsOn(number, number.Parent()) {
		if call.Instr.Value() == nil || !b.writes(call, number) || b.excludesStart(call.Instr) {
			continue
		}
		// A write in a closure has no place in its function's order, but it does not come before itself.
		term, reached := b.built[placed{call.Instr.Value(), nil}]
		if reached && term == nil && call.Instr.Parent() != number.Parent() || at != nil && !b.runsBefore(call.Instr, at) {
			continue
		}
		if last == nil || b.runsBefore(last.Instr, call.Instr) || b.toward[call.Result(0)] && !b.runsBefore(call.Instr, last.Instr) {
			last = call
		}
	}
	return last
}

func (b *builder) writes(call *flow.Call, number ssa.Value) bool {
	target := -1
	switch {
	case call.InPlace || readsInteger(call):
		target = 0
	case call.Has(model.ParsesInto | model.SetsPrecision):
		target = call.Arg
	case call.Op == model.Same && len(call.Args) == 2:
		// As in x.Int(result).
		target = 1
	}
	return target >= 0 && b.flow.Same(call.Args[target]) == b.flow.Same(number)
}

// readsInteger reports whether a call reads into its receiver and returns only an error, as UnmarshalText does.
func readsInteger(call *flow.Call) bool {
	return call.Has(model.Parses) && call.Arg > 0 && !call.InPlace && !call.Has(model.ParsesInto)
}

// runsBefore reports whether a can run before c, without going round a loop.
func (b *builder) runsBefore(a, c ssa.Instruction) bool {
	if a == c || b.flow.Precedes(c, a) {
		return false
	}
	return b.flow.Precedes(a, c) || b.flow.MayFollow(a, c) && (a.Pos() < c.Pos() || !b.flow.MayFollow(c, a))
}

// excludesStart reports whether an instruction is in another branch than the start.
func (b *builder) excludesStart(instr ssa.Instruction) bool {
	return b.start != nil && instr != b.start && !b.flow.MayFollow(instr, b.start) && !b.flow.MayFollow(b.start, instr)
}
