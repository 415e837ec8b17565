package evidence

// These signals ask whether a float is what the code, or its caller, has chosen.

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// Signals on floats.
var (
	FloatChosen = &Signal{
		Name: "float-chosen", Effect: Lowers,
		Reason: "the float is only handed on, and someone has asked for one: by a larger unit, an inexact method, or beside an exact choice",
		Holds: func(p *flow.Package, loss *Loss) bool {
			if !loss.Uses.All(func(use flow.Use) bool { return use.Is(flow.Escaped | flow.Encoded) }) {
				return false
			}
			call, _ := p.CallOf(loss.Step.(ssa.Value))
			asksInexact := call != nil && strings.Contains(call.Func.Name(), "Inexact")
			return asksInexact || dividesFraction(loss.Term) || hasExactSibling(loss) || slices.ContainsFunc(loss.Uses, isIntoChosenPointer)
		},
	}

	FloatArithmetic = &Signal{
		Name: "float-arithmetic", Effect: Lowers, Reason: "all that goes in is floats, so big numbers only help to compute with those",
		Holds: func(_ *flow.Package, loss *Loss) bool {
			isFloat := func(step *evaluate.Term) bool { return step.Op == evaluate.Input && step.Form.Kind == evaluate.Float }
			isOther := func(step *evaluate.Term) bool { return step.Op == evaluate.Input && !isFloat(step) && !step.IsExponent }
			return loss.Term.Find(isFloat) != nil && loss.Term.Find(isOther) == nil
		},
	}

	IntoBigNumber = &Signal{
		Name: "into-big-number", Effect: Raises, Reason: "the value goes on into a big number, so the code expects it to be large",
		Holds: func(_ *flow.Package, loss *Loss) bool {
			return slices.ContainsFunc(loss.Uses, func(use flow.Use) bool { return use.Call != nil && use.Call.Op == model.Same })
		},
	}

	IntoDecimal = &Signal{
		Name: "into-decimal", Effect: Raises, Reason: "the float becomes a decimal, which is there to keep every digit",
		Holds: func(_ *flow.Package, loss *Loss) bool {
			number, _ := model.NumberOf(loss.Step.(ssa.Value).Type())
			return number.Decimal
		},
	}

	Rate = &Signal{
		Name: "rate", Effect: Lowers, Reason: "the constant is a fraction and no unit, and the code claims no more digits for it than a float has",
		Holds: func(_ *flow.Package, loss *Loss) bool {
			made := loss.Term.At(loss.Step.Pos())
			if value := made.Constant(); value == nil || value.IsInt() || made.Form.Kind != evaluate.BigFloat {
				return false
			}
			way := loss.Term.From(made)
			claimsDigits := len(way) > 1 && (way[1].Op == evaluate.Print || way[1].Op == evaluate.Convert && way[1].Form.Bits > 64)
			return !claimsDigits && (!made.PowerOfTen() || !loss.Term.Has(evaluate.Mul, evaluate.Quo))
		},
	}
)

func dividesFraction(path *evaluate.Term) bool {
	return path.Find(func(step *evaluate.Term) bool {
		return step.Op == evaluate.Quo && !step.Form.IsWhole()
	}) != nil
}

// hasExactSibling reports whether a method gives a float where another gives the big number, so that callers have a choice.
func hasExactSibling(loss *Loss) bool {
	sig := loss.Step.Parent().Signature
	if sig.Recv() == nil || sig.Params().Len() > 0 || sig.Results().Len() == 0 || !syntax.Is(sig.Results().At(0).Type(), types.IsFloat) {
		return false
	}
	for method := range types.NewMethodSet(types.NewPointer(syntax.Deref(sig.Recv().Type()))).Methods() {
		other := method.Type().(*types.Signature)
		isGetter := method.Obj().Exported() && other.Params().Len() == 0 && other.Results().Len() == 1
		if isGetter && types.Identical(other.Results().At(0).Type(), loss.Number.Type()) {
			return true
		}
	}
	return false
}

// isIntoChosenPointer reports whether a float is stored through a pointer that a caller has picked among other types.
func isIntoChosenPointer(use flow.Use) bool {
	store, ok := use.Instr.(*ssa.Store)
	if !ok {
		return false
	}
	target := store.Addr
	if part, ok := target.(*ssa.Extract); ok {
		target = part.Tuple
	}
	_, asserted := target.(*ssa.TypeAssert)
	return asserted
}
