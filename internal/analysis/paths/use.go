package paths

import (
	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
)

// use builds what a use sees of a number: one term, or two where the use also tells whether it has dropped a fraction.
func (b *builder) use(use flow.Use) []*evaluate.Term {
	seen := b.value(seenBy(use), use.Instr, nil)
	end := b.end(use, seen)
	if end != seen && !end.Pos.IsValid() {
		b.placeAt(end, use.Instr)
	}
	readsAccuracy := use.Call != nil && !use.Remote && use.Call.Op == model.Same && use.Call.Result(1) != nil
	if readsAccuracy && end.Form.IsWhole() {
		return []*evaluate.Term{end, seen.Then(evaluate.IsWhole, evaluate.Form{})}
	}
	return []*evaluate.Term{end}
}

// seenBy returns the value that a use takes. For a store, the trace names the place instead.
func seenBy(use flow.Use) ssa.Value {
	switch instr := use.Instr.(type) {
	case *ssa.Store:
		return instr.Val
	case *ssa.MapUpdate:
		if use.Is(flow.Stored) {
			return instr.Value
		}
	}
	return use.Value
}

func (b *builder) end(use flow.Use, seen *evaluate.Term) *evaluate.Term {
	switch {
	case use.Remote && use.Is(flow.MadeInteger):
		return seen.To(evaluate.Form{Kind: evaluate.BigInt})
	case use.Remote && use.Is(flow.Printed), use.Is(flow.Encoded), use.Is(flow.Written) && use.Call == nil:
		return seen.Printed('f', -1)
	case use.Remote:
		return seen
	case use.Call != nil && use.Call.Has(model.TenDigits):
		return seen.TenDigits()
	case use.Is(flow.Written):
		return printed(seen, use.Format)
	case use.Call != nil && use.Call.PrintsPlaces():
		if places, known := b.constantArgument(use.Call, 1, nil); known {
			return seen.Printed('f', int(places))
		}
	case use.Is(flow.TestedWhole):
		return seen.Then(evaluate.IsWhole, evaluate.Form{})
	case use.Is(flow.Compared):
		if x, y := use.Sides(); x != nil {
			return b.comparison(x, y, use.Instr)
		}
	case use.Is(flow.MadeInteger | flow.MadeFloat | flow.MadeBig | flow.Converted | flow.Used):
		if _, hasResult := use.Instr.(ssa.Value); hasResult {
			if made := b.instruction(use.Instr, nil); made.Op != evaluate.Input {
				return made
			}
		}
	}
	return seen
}

func (b *builder) comparison(x, y ssa.Value, at ssa.Instruction) *evaluate.Term {
	left, right := b.value(x, at, nil), b.value(y, at, nil)
	if left.Unguarded() == right.Unguarded() && b.flow.Same(x) != b.flow.Same(y) {
		// Two elements of one collection are made by the same code, but of different inputs.
		right = b.newBuilder(b.start, b.toward, nil).value(y, at, nil)
	}
	return left.Then(evaluate.Compare, evaluate.Form{}, right)
}

func printed(number *evaluate.Term, format flow.Format) *evaluate.Term {
	const longest = 400
	verb := format.Verb | 0x20 // in lower case
	switch {
	case format.Verb == 0 || format.Precision > longest:
		// A precision that the code works out may be just enough, so only the shortest digits are sure to show.
		return number.Printed('f', -1)
	case verb != 'f' && verb != 'e':
		verb = 'g'
	}
	step := number.Printed(verb, format.Precision)
	step.Unasked = format.Implied
	return step
}
