package boolstring

import (
	"go/ast"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

// comparedWith returns the text that cond finds equal to one of the words, in any letter case, or nil.
func comparedWith(p *report.Pass, cond flow.Cond, words ...string) ssa.Value {
	x, y, equal, ok := flow.Equality(cond)
	if call, _ := p.CallOf(cond.Value); call != nil && call.Op == model.Equal && len(call.Args) == 2 {
		if x, y, equal, ok = call.Args[0], call.Args[1], cond.True, true; flow.Constant(x) != nil {
			x, y = y, x
		}
	}
	if !ok || !equal {
		return nil
	}
	if word, _ := flow.Text(y); !slices.Contains(words, strings.ToLower(word)) {
		return nil
	}
	return untrimmed(p, x)
}

// untrimmed looks through changes of case and the like.
func untrimmed(p *report.Pass, text ssa.Value) ssa.Value {
	for {
		call, _ := p.CallOf(text)
		if call == nil || !call.Has(model.Keeps) || len(call.Args) != 1 {
			return p.Same(text)
		}
		text = call.Args[0]
	}
}

// lossAt describes a loss that shows at the step itself, on an everyday input.
func lossAt(node ast.Node, step ssa.Instruction, witness string) evidence.Loss {
	return evidence.Loss{Node: node, Step: step, Uses: flow.Uses{{Instr: step}}, Witness: evaluate.Known(witness, true)}
}

// instructions calls visit for the live instructions of the declarations that spell a word.
func instructions(p *report.Pass, word string, visit func(ssa.Instruction)) {
	for _, decl := range p.Spelling(word) {
		p.Focus = decl
		for _, fn := range p.Functions(decl) {
			for _, block := range fn.Blocks {
				if p.Live(block) {
					for _, instr := range block.Instrs {
						visit(instr)
					}
				}
			}
		}
	}
}
