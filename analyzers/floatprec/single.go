package floatprec

// strconv is told that a float has 32 bits, and the code has a float64:
//
//	price, err := strconv.ParseFloat(s, 32)  ->  strconv.ParseFloat(s, 64)
//	strconv.FormatFloat(price, 'f', -1, 32)  ->  strconv.FormatFloat(price, 'f', -1, 64)

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var singleKind = &evidence.Kind{Name: "single", Standing: evidence.StrictOnly, Signals: []*evidence.Signal{evidence.OwnText}}

func singlePrecision(p *report.Pass) {
	takesBitSize := func(fn *types.Func) bool {
		return fn.Pkg() != nil && fn.Pkg().Path() == "strconv" && strings.HasSuffix(fn.Name(), "Float")
	}
	for call := range p.CallsTo(takesBitSize) {
		expr, args := p.Operands(call)
		if size, _ := flow.Int(call.Args[len(call.Args)-1]); size != 32 || args == nil || call.Result(0) == nil {
			continue
		}
		examine := parsedAsSingle
		if call.Has(model.Prints) {
			examine = printedAsSingle
		}
		loss, fixed := examine(p, call)
		loss.Node, loss.Step, loss.Witness = expr, call.Instr, loss.Term.Witness(evaluate.Search{})
		p.Consider(report.Candidate{
			Kind: singleKind, Loss: loss, What: syntax.Quote(expr) + " rounds a float64 to 24 bits",
			Fixes: report.One(func() *fix.Fix {
				f := p.Edit.New("Pass 64 as the size", nil)
				f.Replace(args[len(args)-1].Expr, "64")
				f.Judged(evaluate.Judge(loss.Term, fixed, loss.Witness))
				f.Doubt("the number no longer equals one that is still rounded")
				return f
			}),
		})
	}
}

// parsedAsSingle gives a loss without uses if the float does become a float32, or may by reflection.
func parsedAsSingle(p *report.Pass, parse *flow.Call) (loss evidence.Loss, fixed *evaluate.Term) {
	text := evaluate.NewInput(evaluate.Form{}, interval.All)
	loss = evidence.Loss{Source: parse, Term: text.To(evaluate.Float32).To(evaluate.Float64)}
	uses := finalUses(p, parse.Result(0))
	steps, holders := p.Follow(parse.Result(0), flow.Query{Through: func(use flow.Use) bool { return use.Is(flow.Computed) }})
	isSingle := func(v ssa.Value) bool { return syntax.Kind(v.Type()) == types.Float32 }
	isNarrowed := steps.Has(flow.MadeInteger) || slices.ContainsFunc(holders, isSingle)
	if !isNarrowed && !slices.ContainsFunc(uses, func(use flow.Use) bool { return isReflection(use.Call) }) {
		loss.Uses = uses.With(flow.Returned | flow.Stored | flow.Encoded | flow.Printed | flow.MadeBig)
	}
	return loss, text.To(evaluate.Float64)
}

// printedAsSingle gives a loss without uses if the float may have been a float32.
func printedAsSingle(p *report.Pass, printer *flow.Call) (loss evidence.Loss, fixed *evaluate.Term) {
	float, format := evaluate.NewInput(evaluate.Float64, p.Bounds.Trusted(printer.Operand(), printer.Instr)), flow.FormatOf(printer, -1)
	if format.Verb != 'e' && format.Verb != 'g' {
		format.Verb = 'f'
	}
	loss.Term = float.To(evaluate.Float32).Printed(format.Verb, format.Precision)
	wasSingle := slices.ContainsFunc(p.Origins(printer.Operand(), flow.Back{}), func(origin ssa.Value) bool {
		call, _ := p.CallOf(origin)
		converted := bounds.Converted(origin)
		return call != nil && (isReflection(call) || call.Has(model.Approximates)) || converted != nil && syntax.Kind(converted.Type()) == types.Float32
	})
	if !wasSingle && !p.IsMessage(printer) {
		loss.Uses = p.TraceText(printer.Result(0)).With(^flow.Harmless)
	}
	return loss, float.Printed(format.Verb, format.Precision)
}

func isReflection(call *flow.Call) bool {
	return call != nil && call.Func != nil && call.Func.Pkg() != nil && call.Func.Pkg().Path() == "reflect"
}
