package evidence

import (
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
)

// Tested holds where the witness may not get past a condition, since bounds know only the range of a number's integer part.
var Tested = &Signal{
	Name: "tested", Effect: Lowers, Reason: "the number has passed a test that the witness may not: it is whole, or less than one",
	Holds: func(p *flow.Package, loss *Loss) bool {
		isFraction := func(step *evaluate.Term) bool {
			return step.Op == evaluate.Input && step.Form.Kind == evaluate.Float && !step.Bounds.IsEmpty() && step.Bounds.Hi.Sign() == 0
		}
		operands := operandsOf(loss.Step, 3, isOperation)
		isOperand := func(v ssa.Value) bool { return slices.Contains(operands, v) }
		return loss.Term.Find(isFraction) != nil || p.Guarded(loss.Step.Block(), func(cond flow.Cond) bool {
			x, y, equal, _ := flow.Equality(cond)
			return equal && (isOperand(x) && flow.Constant(y) == nil || isOperand(y) && flow.Constant(x) == nil)
		})
	},
}

func isOperation(v ssa.Value) bool {
	_, is := v.(*ssa.BinOp)
	return is
}

// operandsOf lists the values that an instruction takes, and so many steps back those of the instructions that through accepts.
func operandsOf(instr ssa.Instruction, depth int, through func(ssa.Value) bool) (all []ssa.Value) {
	for _, operand := range instr.Operands(nil) {
		if *operand == nil {
			continue
		}
		all = append(all, *operand)
		if depth > 0 && through(*operand) {
			all = append(all, operandsOf((*operand).(ssa.Instruction), depth-1, through)...)
		}
	}
	return all
}
