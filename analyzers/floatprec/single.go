package floatprec

// strconv is told that a float has 32 bits, and the code has a float64:
//
//	price, err := strconv.ParseFloat(s, 32)  ->  strconv.ParseFloat(s, 64)
//	strconv.FormatFloat(price, 'f', -1, 32)  ->  strconv.FormatFloat(price, 'f', -1, 64)

import (
	"go/ast"
	"go/types"
	"reflect"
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
				if value := reflectedOperand(p, call); value != nil {
					f.Title = "Pass the size of the value's own type"
					f.Rewrite(args[len(args)-1].Expr, "$0.Type().Bits()", fix.Args(fix.Expr(value)))
				} else {
					f.Replace(args[len(args)-1].Expr, "64")
				}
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
	// A float that is returned as an any is a float64 to whoever gets it.
	loss.Uses = p.Trace(parse.Result(0), flow.Query{Local: true}).Where(func(use flow.Use) bool {
		boxed, ok := use.Value.(*ssa.MakeInterface)
		return ok && use.Is(flow.Returned) && boxed.X == parse.Result(0)
	})
	uses := finalUses(p, parse.Result(0))
	steps, holders := p.Follow(parse.Result(0), flow.Query{Through: func(use flow.Use) bool { return use.Is(flow.Computed) }})
	isSingle := func(v ssa.Value) bool { return syntax.Kind(v.Type()) == types.Float32 }
	isNarrowed := steps.Has(flow.MadeInteger) || slices.ContainsFunc(holders, isSingle)
	if loss.Uses == nil && !isNarrowed && !slices.ContainsFunc(uses, func(use flow.Use) bool { return use.Call.IsReflection() }) {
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
		return call != nil && (call.IsReflection() && !mayReflectDouble(p, printer) || call.Has(model.Approximates)) ||
			converted != nil && syntax.Kind(converted.Type()) == types.Float32
	})
	if !wasSingle && !p.IsMessage(printer) {
		loss.Uses = p.TraceText(printer.Result(0)).With(^flow.Harmless)
	}
	return loss, float.Printed(format.Verb, format.Precision)
}

// mayReflectDouble reports whether a printer gets the float of a reflect.Value that has been found to have either size.
func mayReflectDouble(p *report.Pass, printer *flow.Call) bool {
	return reflectedOperand(p, printer) != nil && !p.HasKind(printer.Instr, func(kind reflect.Kind) bool { return kind == reflect.Float32 }) &&
		p.HasKind(printer.Instr, func(kind reflect.Kind) bool { return kind == reflect.Float32 || kind == reflect.Float64 })
}

// reflectedOperand returns v where a printer is given v.Float(), and otherwise nil.
func reflectedOperand(p *report.Pass, printer *flow.Call) ast.Expr {
	_, args := p.Operands(printer)
	float := args[printer.Arg].Expr
	if inner := p.Conversion(float); inner != nil {
		float = inner
	}
	if call, ok := float.(*ast.CallExpr); ok {
		if method, ok := call.Fun.(*ast.SelectorExpr); ok && model.Is(p.Info.TypeOf(method.X), "reflect", "Value") && printer.Has(model.Prints) && p.Edit.IsStable(method.X) {
			return method.X
		}
	}
	return nil
}
