package floatprec

// The String method of a big.Float keeps ten digits, and its text is data:
//
//	json.Number(x.String())  ->  json.Number(x.Text('f', -1))

import (
	"fmt"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var tenDigitsKind = &evidence.Kind{Name: "ten-digits", Signals: []*evidence.Signal{evidence.ForPeople, evidence.Ratio}}

func tenDigits(p *report.Pass) {
	for call := range p.Calls(model.TenDigits) {
		expr, args := p.Operands(call)
		if expr == nil {
			continue
		}
		number := p.Paths.Value(call.Args[0], call.Instr)
		text := number.TenDigits()
		text.Pos = call.Instr.Pos()
		loss := evidence.Loss{Node: expr, Step: call.Instr, Term: text, Witness: text.Witness(evaluate.Search{Suspect: text})}
		if !p.IsMessage(call) {
			loss.Uses = p.TraceText(call.Result(0)).With(^flow.Harmless)
		}
		printAs := func(verb byte, digits int) report.Remedy {
			return report.Remedy{
				Path: func(paths.Path) *evaluate.Term { return number.Printed(verb, digits) },
				Write: func() *fix.Fix {
					if args == nil {
						return nil
					}
					f := p.Edit.New("Print more digits with Text", nil)
					f.Rewrite(expr, fmt.Sprintf("$0.Text('%c', %d)", verb, digits), fix.Args(args...))
					return f
				},
			}
		}
		// The last digits of a computed number are its binary error, which ten digits used to hide.
		remedies := []report.Remedy{printAs('f', -1)}
		if number.Has(evaluate.Add, evaluate.Sub, evaluate.Mul, evaluate.Quo) {
			remedies = []report.Remedy{printAs('g', 60), printAs('g', 18), printAs('g', trustedDigits)}
		}
		trail := paths.Single(call.Instr, paths.Path{Term: text, Start: text})
		p.Consider(report.Candidate{
			Kind: tenDigitsKind, Loss: loss, What: syntax.Quote(expr) + " keeps ten digits",
			Fixes: report.One(func() *fix.Fix { return report.Choose(trail, loss, remedies...) }),
		})
	}
}
