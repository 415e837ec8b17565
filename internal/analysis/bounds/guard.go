package bounds

import (
	"go/token"
	"go/types"
	"math/big"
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

// verdict bounds the subject by the last result of a helper that it was passed to.
func (t test) verdict(result ssa.Value, passed bool) interval.Interval {
	if addr := flow.Loaded(result); addr != nil && t.flow.Cell(addr) != nil {
		if stores := t.flow.Reaching(t.flow.Cell(addr), result.(ssa.Instruction)); len(stores) == 1 {
			result = stores[0].Val
		}
	}
	call, index := t.flow.CallOf(result)
	if call == nil || index != call.Instr.Common().Signature().Results().Len()-1 {
		return interval.All
	}
	return t.validated(call, passed)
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

func (t test) compared(x ssa.Value, op token.Token, y ssa.Value) interval.Interval {
	return t.related(x, op, y).Meet(t.related(y, mirrored[op], x))
}

// related bounds the subject by "x op y", where the subject is looked for in x.
func (t test) related(x ssa.Value, op token.Token, y ssa.Value) interval.Interval {
	if value, fallback := withFallback(x); value != nil {
		// A test that the fallback fails is a test of the other value.
		if limit, constant := flow.Int(y); constant && satisfying(interval.Of(fallback, fallback), op, interval.Of(limit, limit), false).IsEmpty() && !t.is(x) {
			x = value
		}
	}
	if !t.concerns(x) {
		return interval.All
	}
	if narrow := t.roundTrip(x, y); narrow != nil {
		// The largest unsigned numbers come back from a signed type too.
		extends := syntax.Is(x.Type(), types.IsUnsigned) && !syntax.Is(narrow, types.IsUnsigned)
		if op == token.EQL && (t.isWide() || !extends) {
			return t.within(x, t.OfType(narrow))
		}
		return interval.All
	}
	other := t.sound.at(y, t.branch)
	if other.IsEmpty() {
		return interval.All
	}
	own := t.OfType(x.Type())
	if call, _ := t.flow.CallOf(x); t.is(x) {
		own = t.bounds
	} else if call != nil && (call.Op == model.Cmp || call.Op == model.Sign) {
		own = interval.Of(-1, 1)
	}
	inclusive := isFractional(x.Type()) && (op == token.NEQ || !isWhole(y, other, op))
	if t.isWide() && other.Lo.Cmp(other.Hi) != 0 && t.at(y, t.branch).IsEmpty() && !t.concerns(y) {
		// The author has a bound in a variable, and knows it better than we do.
		other = interval.Of(0, 0).Max(interval.Point(own.Lo)).Min(interval.Point(own.Hi))
		inclusive = true
	}
	return t.within(x, satisfying(own, op, other, inclusive))
}

// withFallback splits an integer that is a constant unless one branch, outside a loop's head, assigns it.
func withFallback(v ssa.Value) (value ssa.Value, fallback int64) {
	phi, ok := v.(*ssa.Phi)
	if !ok || len(phi.Edges) != 2 || !syntax.Is(v.Type(), types.IsInteger) || slices.ContainsFunc(phi.Block().Preds, phi.Block().Dominates) {
		return nil, 0
	}
	for i, edge := range phi.Edges {
		if n, constant := flow.Int(edge); constant {
			return phi.Edges[1-i], n
		}
	}
	return nil, 0
}

// isWhole reports whether a strict comparison of a fraction with y keeps its
// integer part from being y's: y must be whole, and the comparison towards zero.
func isWhole(y ssa.Value, bounds interval.Interval, op token.Token) bool {
	_, constant := flow.Int(y)
	towardsZero := op == token.LSS && bounds.Lo.Sign() > 0 || op == token.GTR && bounds.Hi.Sign() < 0
	return towardsZero && (constant || bounds.Meet(interval.Of(-1<<53+1, 1<<53-1)).IsEmpty())
}

// satisfying returns the part of own that can stand in the relation op to some of other.
func satisfying(own interval.Interval, op token.Token, other interval.Interval, inclusive bool) interval.Interval {
	step := big.NewInt(1)
	if inclusive || op == token.LEQ || op == token.GEQ {
		step = new(big.Int)
	}
	switch op {
	case token.EQL:
		return own.Meet(other)
	case token.LSS, token.LEQ:
		return own.Meet(interval.AtMost(new(big.Int).Sub(other.Hi, step)))
	case token.GTR, token.GEQ:
		return own.Meet(interval.AtLeast(new(big.Int).Add(other.Lo, step)))
	}
	if other.Lo.Cmp(other.Hi) == 0 && !inclusive {
		return own.Without(other.Lo)
	}
	return own
}

// roundTrip returns U if y is T(U(x)) and U is smaller than x's type T, or is an integer type for a float.
func (t test) roundTrip(x, y ssa.Value) types.Type {
	narrow := Converted(y)
	if narrow == nil || Converted(narrow) == nil || t.flow.Same(Converted(narrow)) != t.flow.Same(x) {
		return nil
	}
	if syntax.Is(narrow.Type(), types.IsInteger) &&
		(syntax.Is(x.Type(), types.IsFloat) || t.width(narrow.Type()) < t.width(x.Type())) {
		return narrow.Type()
	}
	return nil
}

func (r *Ranges) width(t types.Type) int {
	bounds := r.OfType(t)
	return new(big.Int).Sub(bounds.Hi, bounds.Lo).BitLen()
}

// Converted returns the operand of a numeric conversion, or nil.
func Converted(v ssa.Value) ssa.Value {
	switch v := v.(type) {
	case *ssa.Convert:
		return v.X
	case *ssa.MultiConvert:
		return v.X
	}
	return nil
}

// concerns reports whether x is the subject or is computed from it in a few steps.
func (t test) concerns(x ssa.Value) bool {
	var visit func(v ssa.Value, depth int) bool
	visit = func(v ssa.Value, depth int) bool {
		if t.is(v) {
			return true
		}
		switch v.(type) {
		case *ssa.Convert, *ssa.MultiConvert, *ssa.BinOp, *ssa.Extract, *ssa.Call:
			return depth > 0 && slices.ContainsFunc(v.(ssa.Instruction).Operands(nil), func(operand *ssa.Value) bool {
				return visit(*operand, depth-1)
			})
		}
		return false
	}
	return visit(x, 3)
}

// within bounds the subject, given that x lies in bounds.
func (t test) within(x ssa.Value, bounds interval.Interval) interval.Interval {
	if t.is(x) {
		return bounds
	}
	if from := Converted(x); from != nil {
		inner, to := t.OfType(from.Type()), t.OfType(x.Type())
		if t.is(from) {
			inner = t.bounds
		}
		bounds = bounds.Meet(to)
		// Where no bits are dropped, a value in the operand's range is the operand.
		if inner.Within(to) || t.width(x.Type()) >= t.width(from.Type()) && bounds.Within(t.OfType(from.Type())) {
			if syntax.Is(x.Type(), types.IsFloat) && !bounds.Within(interval.Of(-1<<24+1, 1<<24-1)) && !t.isWide() {
				return interval.All
			}
			return t.within(from, bounds)
		}
		return interval.All
	}
	if shift, ok := x.(*ssa.BinOp); ok {
		by, constant := flow.Int(shift.Y)
		switch {
		case constant && shift.Op == token.SHR && by < 64:
			return t.within(shift.X, bounds.Lsh(interval.Of(by, by)).Add(interval.Unsigned(int(by))))
		case constant && shift.Op == token.ADD && t.isWide():
			return t.within(shift.X, bounds.Sub(interval.Of(by, by)))
		case constant && shift.Op == token.SUB && t.isWide():
			return t.within(shift.X, bounds.Add(interval.Of(by, by)))
		}
	}
	if call, index := t.flow.CallOf(x); call != nil && index == 0 && !bounds.IsEmpty() && t.sub.kind != length {
		return t.withinCall(call, bounds)
	}
	return interval.All
}

func (t test) withinCall(call *flow.Call, bounds interval.Interval) interval.Interval {
	switch call.Op {
	case model.Same:
		if !call.Has(model.ToInt) || t.is(call.Operand()) && t.bounds.Within(t.OfType(call.Func.Signature().Results().At(0).Type())) {
			return t.within(call.Operand(), bounds)
		}
	case model.Abs:
		size := bounds.Meet(interval.Natural)
		return t.within(call.Operand(), size.Union(size.Neg()))
	case model.BitLen:
		limit := interval.Unsigned(int(bounds.Min(interval.Of(1<<11, 1<<11)).Hi.Int64()))
		return t.within(call.Operand(), limit.Union(limit.Neg()))
	case model.Sign:
		if op := sign(bounds); op != token.ILLEGAL {
			return t.within(call.Operand(), satisfying(interval.All, op, interval.Of(0, 0), isFractional(call.Operand().Type())))
		}
	case model.Cmp:
		if op := sign(bounds); op != token.ILLEGAL {
			return t.compared(call.Args[0], op, call.Args[1])
		}
	case model.Add:
		// A checked sum bounds its terms.
		if t.isWide() && t.bounds.Within(interval.Natural) && slices.ContainsFunc(call.Args[call.Arg:], t.is) {
			return interval.AtMost(bounds.Hi)
		}
	}
	return interval.All
}

// sign returns the relation to zero that all of bounds has, or token.ILLEGAL.
func sign(bounds interval.Interval) token.Token {
	switch lo, hi := bounds.Lo.Sign(), bounds.Hi.Sign(); {
	case hi < 0:
		return token.LSS
	case lo > 0:
		return token.GTR
	case lo == 0 && hi == 0:
		return token.EQL
	case hi == 0:
		return token.LEQ
	case lo == 0:
		return token.GEQ
	}
	return token.ILLEGAL
}
