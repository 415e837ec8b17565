package paths

import (
	"go/constant"
	"go/token"
	"go/types"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A builder makes one term by walking back from a value. Where the code offers
// several ways, it takes the one towards the start. What it cannot follow is an input.
type builder struct {
	*Finder
	start  ssa.Instruction
	toward map[ssa.Value]bool
	given  map[ssa.Value]*evaluate.Term

	built  map[placed]*evaluate.Term // nil while a value is being built
	inputs map[placed]*evaluate.Term
	frames map[frame]*frame
}

// A frame is the call by which the walk is inside a function.
type frame struct {
	call   *flow.Call
	callee *ssa.Function
	outer  *frame
}

type placed struct {
	value ssa.Value
	in    *frame
}

// maxSteps is the most steps in one term. What lies behind them is an input.
const maxSteps = 64

func (f *Finder) newBuilder(start ssa.Instruction, toward map[ssa.Value]bool, given map[ssa.Value]*evaluate.Term) *builder {
	b := &builder{
		Finder: f, start: start, toward: toward, given: map[ssa.Value]*evaluate.Term{},
		built: map[placed]*evaluate.Term{}, inputs: map[placed]*evaluate.Term{}, frames: map[frame]*frame{},
	}
	maps.Copy(b.given, given)
	return b
}

// value builds v as the instruction at sees it. If at is nil, that is at the end of v's function.
func (b *builder) value(v ssa.Value, at ssa.Instruction, in *frame) *evaluate.Term {
	if write := b.lastWrite(v, at); write != nil && (b.given[v] == nil || write.Instr == b.start) {
		if readsInteger(write) {
			return b.input(v, at, in)
		}
		return b.instruction(write.Instr, in)
	}
	if term := b.given[v]; term != nil {
		return term
	}
	if constant, ok := v.(*ssa.Const); ok {
		return b.literal(constant)
	}
	if _, fresh := v.(*ssa.Alloc); fresh && isNumber(v.Type()) {
		return evaluate.NewLiteral(new(big.Rat), evaluate.Form{})
	}
	term := b.once(v, in, func() *evaluate.Term { return b.behind(v, in) })
	if term == nil {
		return b.input(v, at, in)
	}
	return b.guarded(term, v, at)
}

// once builds a value the first time that it is asked for. It returns nil on coming round in a circle.
func (b *builder) once(v ssa.Value, in *frame, build func() *evaluate.Term) *evaluate.Term {
	key := placed{v, in}
	if term, known := b.built[key]; known || len(b.built) >= maxSteps {
		return term
	}
	b.built[key] = nil
	b.built[key] = build()
	return b.built[key]
}

// instruction builds the number that an instruction makes or writes.
func (b *builder) instruction(instr ssa.Instruction, in *frame) *evaluate.Term {
	v := instr.(ssa.Value)
	if term := b.once(v, in, func() *evaluate.Term { return b.behind(v, in) }); term != nil {
		return term
	}
	return b.placeAt(b.input(v, nil, in), instr)
}

// behind builds v from what it is made of, or returns nil.
func (b *builder) behind(v ssa.Value, in *frame) *evaluate.Term {
	if call, index := b.flow.CallOf(v); call != nil {
		if _, isPart := v.(*ssa.Extract); isPart && index == 0 {
			return b.once(call.Instr.Value(), in, func() *evaluate.Term { return b.call(call, in) })
		} else if isPart {
			return nil
		}
		return b.call(call, in)
	}
	form := b.FormOf(v.Type())
	switch v := v.(type) {
	case *ssa.BinOp:
		if op, known := operators[v.Op]; known && syntax.Is(v.Type(), types.IsNumeric) {
			return b.placeAt(arithmetic(op, form, b.value(v.X, v, in), b.value(v.Y, v, in)), v)
		}
		return nil
	case *ssa.UnOp:
		if v.Op == token.SUB {
			return b.placeAt(b.value(v.X, v, in).Then(evaluate.Neg, form), v)
		}
	case *ssa.Convert:
		return b.convert(v.X, v, form, in)
	case *ssa.MultiConvert:
		return b.convert(v.X, v, form, in)
	case *ssa.Parameter:
		return b.argument(v, in)
	}
	if b.isPowerByLoop(v) {
		return markExponent(evaluate.NewInput(evaluate.Int64, interval.Natural)).Then(evaluate.Power10, evaluate.Form{}).To(form)
	}
	origin, hasOthers := b.origin(v, in)
	if origin == nil {
		return nil
	}
	term := b.value(origin, nil, in)
	if isNumber(v.Type()) && !isNumber(origin.Type()) && term.Op == evaluate.Input && term.Form.Kind == evaluate.Exact {
		// An input in an interface says less than the type that it is asserted to have.
		return nil
	}
	if hasOthers {
		return term.OneOfSeveral()
	}
	return term
}

var operators = map[token.Token]evaluate.Op{token.ADD: evaluate.Add, token.SUB: evaluate.Sub, token.MUL: evaluate.Mul, token.QUO: evaluate.Quo}

func arithmetic(op evaluate.Op, form evaluate.Form, x, y *evaluate.Term) *evaluate.Term {
	// An integer that is divided by a power of ten counts in that unit, as cents do.
	if divisor := y.Constant(); op == evaluate.Quo && divisor != nil {
		counted := x
		for counted.Op == evaluate.Convert || counted.Op == evaluate.Guarded {
			counted = counted.Args[0]
		}
		if unit, is := evaluate.Log10(divisor); is && unit > 0 && counted.Op == evaluate.Input && counted.Form.IsWhole() {
			counted.Unit = unit
		}
	}
	return x.Then(op, form, y)
}

func (b *builder) convert(operand ssa.Value, conversion ssa.Instruction, form evaluate.Form, in *frame) *evaluate.Term {
	if !syntax.Is(operand.Type(), types.IsNumeric) || form.Kind == evaluate.Exact {
		return nil
	}
	return b.placeAt(b.value(operand, conversion, in).To(form), conversion)
}

func (b *builder) placeAt(step *evaluate.Term, instr ssa.Instruction) *evaluate.Term {
	if step.Pos = instr.Pos(); step.Pos.IsValid() {
		b.steps[step.Pos] = instr
	}
	return step
}

// guarded adds what the branches on the way to an instruction say of a computed value.
func (b *builder) guarded(term *evaluate.Term, v ssa.Value, at ssa.Instruction) *evaluate.Term {
	if at == nil || at.Parent() != v.Parent() || !isNumber(v.Type()) {
		return term
	}
	tested := b.bounds.Tested(v, at)
	if b.bounds.OfType(v.Type()).Within(tested) {
		return term
	}
	return term.Within(tested)
}

// unknownPrecision is taken for a big.Float from elsewhere, so that no loss is put down to its maker.
const unknownPrecision = 512

// input returns the one input for all the spellings of a value.
func (b *builder) input(v ssa.Value, at ssa.Instruction, in *frame) *evaluate.Term {
	key := placed{v, in}
	if same := b.flow.Same(v); isNumber(same.Type()) == isNumber(v.Type()) {
		key.value = same
	}
	if b.inputs[key] != nil {
		return b.inputs[key]
	}
	if part := flow.Part(v, 0); part != nil {
		v = part
	}
	form, limits := b.widestForm(v.Type()), interval.All
	if form.Kind == evaluate.BigFloat {
		form.Bits = unknownPrecision
	}
	if at == nil || at.Parent() != v.Parent() {
		at = after(v)
	}
	if at != nil && isNumber(v.Type()) {
		limits = b.bounds.Trusted(v, at)
	}
	if _, merged := v.(*ssa.Phi); merged && form.Kind == evaluate.Integer {
		// The walk has come round a loop. Assume that its counter fits 32 bits.
		limits = limits.Meet(interval.Signed(32))
	}
	b.inputs[key] = evaluate.NewInput(form, limits)
	return b.inputs[key]
}

// after returns the instruction that follows a value's own, where a number that it writes to has its new content.
func after(v ssa.Value) ssa.Instruction {
	instr, ok := v.(ssa.Instruction)
	if !ok {
		return nil
	}
	return instr.Block().Instrs[slices.Index(instr.Block().Instrs, instr)+1]
}

// literal takes a float constant for the short decimal that was most likely written, since go/types has rounded it.
func (b *builder) literal(c *ssa.Const) *evaluate.Term {
	form, value := b.FormOf(c.Type()), new(big.Rat)
	if c.Value == nil || c.Value.Kind() != constant.Int && c.Value.Kind() != constant.Float {
		return evaluate.NewLiteral(value, form)
	}
	value.SetString(c.Value.ExactString())
	if form.Kind == evaluate.Float {
		const digitsKept = 15
		size := 64
		if form == evaluate.Float32 {
			size = 32
		}
		digits := strconv.FormatFloat(c.Float64(), 'e', -1, size)
		if mantissa, _, _ := strings.Cut(strings.TrimPrefix(digits, "-"), "e"); !value.IsInt() || len(mantissa)-len(".") <= digitsKept {
			value.SetString(digits)
		}
	}
	return evaluate.NewLiteral(value, form)
}
