package paths

import (
	"math/big"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
)

// tokenUnit is the number of decimals of most tokens.
const tokenUnit = 18

var operations = map[model.Op]evaluate.Op{
	model.Add: evaluate.Add, model.Sub: evaluate.Sub, model.Mul: evaluate.Mul, model.Quo: evaluate.Quo,
	model.Min: evaluate.Min, model.Max: evaluate.Max, model.Abs: evaluate.Abs, model.Neg: evaluate.Neg,
}

// call builds the number that a call returns or writes, by its row. It returns nil where that does not tell.
func (b *builder) call(call *flow.Call, in *frame) *evaluate.Term {
	results := call.Instr.Common().Signature().Results()
	if results.Len() == 0 {
		return nil
	}
	if call.Role == 0 && call.Op == model.NoOp && call.Builtin() == "" {
		return b.entered(call, in)
	}
	form := b.FormOf(results.At(0).Type())
	var step *evaluate.Term
	switch {
	case call.Has(model.ParsesInto | model.Makes64 | model.Parses):
		step = b.parsed(call, form, in)
	case call.Has(model.Tokens):
		step = evaluate.NewInput(form, interval.All)
		step.Unit = tokenUnit
	case call.Has(model.SetsPrecision) || call.Op == model.SetMode:
		step = b.configured(call, in)
	case call.Has(model.FromFloat):
		step = b.fromFloat(call, form, in)
	case call.Has(model.Wide) || call.Makes != "" && !call.Has(model.Keeps):
	default:
		step = b.computed(call, form, in)
	}
	if step == nil {
		return nil
	}
	if step.Form.Kind == evaluate.BigFloat && step.Form.Bits == 0 && call.InPlace && !call.Has(model.SetsPrecision) {
		step.Into = b.value(call.Args[0], call.Instr, in)
	}
	return b.placeAt(step, call.Instr)
}

func (b *builder) operand(call *flow.Call, index int, in *frame) *evaluate.Term {
	return b.value(call.Args[call.Arg+index], call.Instr, in)
}

// parsed builds a number that is read from text. It returns nil for an integer, which is an input like any other.
func (b *builder) parsed(call *flow.Call, form evaluate.Form, in *frame) *evaluate.Term {
	switch {
	case call.Has(model.Makes64) && call.Op == model.Same:
		return b.operand(call, 0, in).To(evaluate.Precision(64))
	case call.Has(model.Makes64):
		bits, known := b.constantArgument(call, call.Bits, in)
		mode, _ := flow.Int(call.Args[call.Bits+1])
		if form = evaluate.Precision(uint(bits)); !known {
			form.Bits = unknownPrecision
		}
		form.Mode = big.RoundingMode(mode)
		return b.numeral(call, call.Operand(), form, in)
	case call.Has(model.ParsesInto):
		target, text := call.Args[max(call.Arg, 0)], call.Args[0]
		if call.Arg == 0 {
			text = call.Args[1]
		}
		step := b.numeral(call, text, evaluate.Precision(0), in)
		if isMutable(b.flow.Same(target)) {
			step.Into = b.value(b.flow.Same(target), call.Instr, in)
		}
		return step
	case form.Kind == evaluate.Float:
		if size, _ := flow.Int(call.Args[len(call.Args)-1]); size == 32 {
			form = evaluate.Float32
		}
		return b.numeral(call, call.Operand(), form, in)
	}
	if value := b.constantText(call.Operand(), in); value != nil && call.Radix() == 10 {
		return evaluate.NewLiteral(value, form)
	}
	return nil
}

// numeral builds the conversion of text to a form. A big.Float without a precision reads it at 64 bits.
func (b *builder) numeral(call *flow.Call, text ssa.Value, form evaluate.Form, in *frame) *evaluate.Term {
	step := &evaluate.Term{Op: evaluate.Parse, Form: form}
	if value := b.constantText(text, in); value != nil {
		step.Args = append(step.Args, evaluate.NewLiteral(value, evaluate.Form{}))
	} else if printer, _ := b.flow.CallOf(text); printer != nil && printer.Has(model.Prints) && printer.Bits > 0 {
		format := flow.FormatOf(printer, -1)
		step.Args = append(step.Args, printed(b.operand(printer, 0, in), format))
	} else {
		step.Args = append(step.Args, evaluate.NewInput(evaluate.Form{}, b.bounds.ByDigits(call, call.Instr, text)))
	}
	return step
}

// constantOf follows a parameter to the call that the walk came through.
func constantOf(v ssa.Value, in *frame) ssa.Value {
	if converted, ok := v.(*ssa.Convert); ok {
		v = converted.X
	}
	for ; in != nil; in = in.outer {
		if param, ok := v.(*ssa.Parameter); ok && in.callee == param.Parent() {
			v = in.call.Args[flow.ParamIndex(param)]
		}
	}
	return v
}

func (b *builder) constantText(text ssa.Value, in *frame) *big.Rat {
	numeral, _ := flow.Text(constantOf(text, in))
	value, _ := new(big.Rat).SetString(numeral)
	return value
}

func (b *builder) constantArgument(call *flow.Call, index int, in *frame) (int64, bool) {
	if n, known := flow.Int(constantOf(call.Args[index], in)); known {
		return n, true
	}
	return b.bounds.Of(call.Args[index], call.Instr).Single()
}

// configured builds a big.Float whose precision or rounding mode is chosen.
func (b *builder) configured(call *flow.Call, in *frame) *evaluate.Term {
	if !call.InPlace || len(call.Args) != 2 {
		return nil
	}
	operand := b.operand(call, 0, in)
	if call.Arg == 1 {
		return operand.To(evaluate.Precision(0))
	}
	form := operand.BigFloatForm()
	setting, known := b.constantArgument(call, 1, in)
	switch {
	case call.Op == model.SetMode:
		form.Mode = big.RoundingMode(setting)
	case known && setting > 0 && setting <= 4*unknownPrecision:
		form.Bits = uint(setting)
	default:
		form.Bits = unknownPrecision
	}
	if form.Bits == 0 {
		form.Bits = 64
	}
	return operand.To(form)
}

func (b *builder) fromFloat(call *flow.Call, form evaluate.Form, in *frame) *evaluate.Term {
	float := b.operand(call, 0, in)
	switch number, _ := model.NumberOf(call.Func.Signature().Results().At(0).Type()); {
	case call.Rounding != model.NoRounding:
		return b.rounded(call, float, form, in)
	case number.Decimal:
		return float.Then(evaluate.Digits, form)
	case call.Makes != "" || number.Binary && !call.InPlace:
		return float.To(evaluate.Precision(53))
	}
	return float.To(form)
}

func (b *builder) rounded(call *flow.Call, operand *evaluate.Term, form evaluate.Form, in *frame) *evaluate.Term {
	step := operand.Rounded(call.Rounding)
	step.Form = form
	if call.Places > 0 {
		// For an unknown number of places assume 18, at which nothing is dropped on purpose.
		places, known := b.constantArgument(call, call.Places, in)
		if call.Exponent {
			places = -places
		}
		if !known || places < -tokenUnit || places > 10*tokenUnit {
			places = tokenUnit
		}
		step.Places = int(places)
	}
	return step
}

func (b *builder) computed(call *flow.Call, form evaluate.Form, in *frame) *evaluate.Term {
	op, isArithmetic := operations[call.Op]
	if builtin := call.Builtin(); builtin == "min" || builtin == "max" {
		op, isArithmetic = map[string]evaluate.Op{"min": evaluate.Min, "max": evaluate.Max}[builtin], len(call.Args) == 2
	}
	switch {
	case b.wrapsNumber(call):
		wrapped := b.value(b.flow.Same(call.Args[len(call.Args)-1]), call.Instr, in)
		if wrapped.Form.Kind == evaluate.BigFloat {
			return wrapped.To(evaluate.Precision(0))
		}
		return wrapped.To(wrapped.Form)
	case !isNumber(call.Instr.Common().Signature().Results().At(0).Type()):
		return nil
	case call.Rounding != model.NoRounding:
		return b.rounded(call, b.operand(call, 0, in), form, in)
	case call.Op == model.Same && call.Places > 0:
		// A scale that is not known may be 0.
		scale, _ := b.constantArgument(call, call.Places, in)
		unit := evaluate.NewLiteral(big.NewRat(scale, 1), evaluate.Form{}).Then(evaluate.Power10, evaluate.Form{})
		return b.operand(call, 0, in).Then(evaluate.Quo, evaluate.Form{}, unit).To(form)
	case call.Op == model.Same:
		return b.operand(call, 0, in).To(form)
	case op == evaluate.Abs || op == evaluate.Neg:
		return b.operand(call, 0, in).Then(op, form)
	case call.Op == model.CopySign && b.operand(call, 0, in).Constant() != nil:
		return b.operand(call, 0, in).OneOfSeveral()
	case call.Op == model.Fraction && len(call.Args) == 1:
		return b.operand(call, 0, in).Rounded(model.ToZero)
	case call.Euclidean:
		return arithmetic(op, form, b.operand(call, 0, in).Within(interval.Natural), b.operand(call, 1, in))
	case call.KeepsPlaces > 0:
		kept := arithmetic(op, form, b.operand(call, 0, in), b.operand(call, 1, in)).Rounded(model.Nearest)
		kept.Places = call.KeepsPlaces
		return kept
	case isArithmetic:
		return arithmetic(op, form, b.operand(call, 0, in), b.operand(call, 1, in))
	case call.Op == model.Pow10 && call.Has(model.Computes):
		scale := markExponent(b.operand(call, 1, in)).Then(evaluate.Power10, evaluate.Form{})
		return b.operand(call, 0, in).Then(evaluate.Mul, form, scale)
	case call.Op == model.Pow10:
		return markExponent(b.operand(call, 0, in)).Then(evaluate.Power10, form)
	case call.Op == model.Pow:
		hasModulus := len(call.Args) == call.Arg+3 && !flow.IsNil(call.Args[call.Arg+2])
		if base := b.operand(call, 0, in); base.Constant() != nil && !hasModulus {
			return base.Then(evaluate.Power, form, markExponent(b.operand(call, 1, in)))
		}
	}
	return nil
}

// wrapsNumber reports whether a call puts a number, as it is, into a value of its library.
func (b *builder) wrapsNumber(call *flow.Call) bool {
	keeps := call.Has(model.Keeps) && call.Op == model.NoOp && len(call.Args) > 0
	return keeps && isNumber(b.flow.Same(call.Args[len(call.Args)-1]).Type())
}

func markExponent(exponent *evaluate.Term) *evaluate.Term {
	for step := range exponent.Steps() {
		step.IsExponent = step.Op == evaluate.Input
	}
	return exponent
}
