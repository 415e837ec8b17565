package evidence

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// Screened bears on every kind. Bounds cannot follow all the ways in which code keeps a value out.
var Screened = &Signal{
	Name: "screened", Effect: Lowers, Reason: "the value has passed a test of its shape, its length or its digits, which the witness may not",
	Holds: func(p *flow.Package, loss *Loss) bool {
		if loss.Step == nil {
			return false
		}
		given := map[ssa.Value]bool{}
		for _, v := range operandsOf(loss.Step, 3, isDerived) {
			if _, isBig := model.NumberOf(v.Type()); flow.Constant(v) == nil && (isBig || syntax.Kind(v.Type()) != types.Invalid || syntax.IsAny(v.Type())) {
				given[p.Same(v)] = true
			}
		}
		s := screening{p, given}
		return p.Guarded(loss.Step.Block(), s.screens)
	},
}

func isDerived(v ssa.Value) bool {
	switch v.(type) {
	case *ssa.BinOp, *ssa.Convert, *ssa.Call, *ssa.Extract, *ssa.TypeAssert:
		return true
	}
	return false
}

type screening struct {
	*flow.Package
	given map[ssa.Value]bool // the numbers and the text that the lossy step is made of
}

func (s screening) takesGiven(call *flow.Call) bool {
	return call != nil && slices.ContainsFunc(call.Args, func(arg ssa.Value) bool { return s.given[s.Same(arg)] })
}

func (s screening) screens(cond flow.Cond) bool {
	if call, _ := s.CallOf(cond.Value); s.takesGiven(call) {
		return call.Op == model.Matches && cond.True || s.looksInside(call)
	}
	test, ok := cond.Value.(*ssa.BinOp)
	if !ok {
		return false
	}
	if x, y, equal, _ := flow.Equality(cond); equal {
		call, _ := s.CallOf(x)
		return s.takesGiven(call) && call.Op == model.Fraction || s.isRoundTrip(x, y) || s.isRoundTrip(y, x)
	}
	isCapped := cond.True == (test.Op == token.LSS || test.Op == token.LEQ)
	return flow.IsOrdering(test.Op) && isCapped && flow.Constant(test.Y) != nil && s.isSize(test.X)
}

// looksInside reports whether a call is to a predicate of this package that asks about the fraction, the shape or the type of a value.
func (s screening) looksInside(call *flow.Call) bool {
	callees, _ := s.Callees(call)
	return len(callees) == 1 && callees[0].Signature.Results().Len() == 1 && slices.ContainsFunc(s.CallsIn(callees[0]), func(inner *flow.Call) bool {
		return inner.Op == model.Fraction || inner.Op == model.Matches || inner.Rounding != model.NoRounding || inner.IsReflection()
	})
}

// isRoundTrip reports whether back is the value, converted to another type and to its own again.
func (s screening) isRoundTrip(back, value ssa.Value) bool {
	outer, ok := back.(*ssa.Convert)
	if !ok {
		return false
	}
	inner, ok := outer.X.(*ssa.Convert)
	return ok && s.given[s.Same(value)] && s.Same(inner.X) == s.Same(value)
}

// isSize reports whether v is an integer that a function without an Op makes of the value, or a length of the value or of its bytes.
func (s screening) isSize(v ssa.Value) bool {
	call, _ := s.CallOf(v)
	if call == nil || len(call.Args) != 1 || call.Op != model.NoOp || !syntax.Is(v.Type(), types.IsInteger) {
		return false
	}
	spelling, _ := s.CallOf(call.Args[0])
	return s.takesGiven(call) || call.Builtin() == "len" && s.takesGiven(spelling)
}
