package flow

import (
	"go/types"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// usageOf says what a call does to an argument, if the model or the shape of the function tells.
// element is the place of the value among variadic arguments, or -1.
func (p *Package) usageOf(call *Call, index, element int) (how Usage, known bool) {
	if call.Has(model.Reflects) {
		how = Reflected
	}
	setsOwnPrecision := call.InPlace && index == 0 || !call.InPlace && index == call.Arg
	inspectsText := call.Has(model.Inspects) && syntax.Is(call.Args[index].Type(), types.IsString)
	switch {
	case call.Has(model.Logs):
		return Logged, true
	case call.Has(model.Approximates) || call.Func != nil && p.Approximate(call.Func):
		return Approximated, true
	case call.Has(model.Encodes):
		return how | Encoded, true
	case call.Has(model.Prints):
		return how | p.printing(call, element), true
	case call.Has(model.SetsPrecision) && setsOwnPrecision:
		return Precise, true
	case call.Has(model.Rounds) && index == 0:
		return Rounded, true
	case call.Has(model.ToFloat):
		return MadeFloat, true
	case call.Has(model.ToInt):
		return MadeInteger, true
	case call.Has(model.FromFloat) && index == call.Arg:
		return MadeBig, true
	case call.Has(model.Wraps):
		return Passed, true
	case call.Has(model.Computes):
		return Computed, true
	case call.Op.Compares() || inspectsText:
		return how | Compared, true
	case call.Op == model.IsWhole:
		return TestedWhole, true
	case call.Has(model.Inspects) || how != 0:
		return how, true
	case call.Role != 0 || call.Op != model.NoOp:
		return Used, true
	case index == len(call.Args)-1 && p.isShapedLikeLogger(call):
		return Logged, true
	}
	return 0, false
}

// isShapedLikeLogger reports whether a function takes any number of untyped values and gives
// nothing back, as loggers do, or a format with them and gives an error. Where its body is
// in sight and it takes no format, the body decides.
func (p *Package) isShapedLikeLogger(call *Call) bool {
	sig := call.Instr.Common().Signature()
	params, results := sig.Params(), sig.Results()
	if !sig.Variadic() || !syntax.IsAny(syntax.Element(params.At(params.Len()-1).Type())) {
		return false
	}
	takesFormat := params.Len() > 1 && syntax.Kind(params.At(params.Len()-2).Type()) == types.String
	switch {
	case results.Len() == 0:
		return takesFormat || call.Func == nil || p.Declaring(call.Func) == nil && p.CallSummary(call).Params == nil
	case results.Len() == 1 && takesFormat:
		format, _ := Text(call.Args[len(call.Args)-2])
		return syntax.HasMethod(results.At(0).Type(), "Error") && directive.MatchString(format)
	}
	return false
}
