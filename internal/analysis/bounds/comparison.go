package bounds

// This file works out what one comparison says of a subject.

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

func (r *Solver) width(t types.Type) int {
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
