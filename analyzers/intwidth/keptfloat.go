package intwidth

// A parsed float is kept, and later printed or compared. The parse itself then refuses an integer that it would change:
//
//	strconv.ParseFloat(s, 64)  ->  parseExactFloat(s, 64)

import (
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// isReprinted reports whether the float is printed in full by another function, after being kept in a field.
func (f *parsedFloat) isReprinted(path paths.Path) bool {
	return path.Is(flow.Printed|flow.PrintedWhole) && !path.Remote && path.IsDirect() && f.pass.IsFromField(path.Value) && !f.isOneOfSeveral()
}

// guessesType reports whether the function gives the float as an any, and otherwise the text itself.
func (f *parsedFloat) guessesType() bool {
	isBoxed := func(v ssa.Value) bool {
		return slices.ContainsFunc(f.pass.Users(v), func(user ssa.Instruction) bool {
			boxed, ok := user.(*ssa.MakeInterface)
			return ok && f.pass.Trace(boxed, flow.Query{Local: true}).Has(flow.Returned|flow.Stored)
		})
	}
	return f.parse.Func.Signature().Recv() == nil && isBoxed(f.parse.Result(0)) && isBoxed(f.parse.Operand())
}

// isOneOfSeveral reports whether the function parses other floats too. Those are coordinates, and no values of any type.
func (f *parsedFloat) isOneOfSeveral() bool {
	return slices.ContainsFunc(f.pass.CallsIn(f.parse.Instr.Parent()), func(other *flow.Call) bool {
		return other != f.parse && other.Func == f.parse.Func && f.pass.Precedes(f.parse.Instr, other.Instr) != f.pass.Precedes(other.Instr, f.parse.Instr)
	})
}

// isCappedAtOnce reports whether the float goes only into a function that passes on none with gaps. A path through a field would not show that.
func (f *parsedFloat) isCappedAtOnce() bool {
	p, float := f.pass, f.parse.Result(0)
	calls := p.CallsOn(float, f.parse.Instr.Parent())
	if len(calls) != 1 || len(p.Users(float)) != 1 || calls[0].Result(0) == nil {
		return false
	}
	return p.Bounds.Trusted(calls[0].Result(0), calls[0].Instr).Within(interval.Float64)
}

// considerAtParse reports at the parse, where the uses have no integer that a fix could take from the text.
func (f *parsedFloat) considerAtParse(kind *evidence.Kind, what string, matters func(paths.Path) bool) {
	p, expr := f.pass, f.pass.Syntax(f.parse)
	loss := report.Examine(expr, f.trail, report.Question{Matters: matters, OnlyWhole: true})
	if loss.Source = f.parse; len(loss.Uses) == 0 || f.isCappedAtOnce() {
		return
	}
	p.Consider(report.Candidate{
		Kind: kind, Loss: loss, What: syntax.Quote(expr) + what,
		Fixes: report.One(func() *fix.Fix { return report.Choose(f.trail, loss, f.refuseRounded()) }),
	})
}

var exactParser = fix.Helper{Name: "parseExactFloat", Code: `
// NAME is strconv.ParseFloat, except that it refuses an integer which the float would change.
func NAME(text string, bits int) (float64, error) {
	f, err := @strconv.ParseFloat(text, bits)
	if n, ok := new(@big.Int).SetString(text, 10); err == nil && ok && n.Sign() != 0 && @strconv.FormatFloat(f, 'f', -1, bits) != n.String() {
		return f, &@strconv.NumError{Func: "ParseFloat", Num: text, Err: @strconv.ErrRange}
	}
	return f, err
}`}

var mustBeExact = fix.Helper{Name: "mustBeExact", Code: `
// NAME passes on the results of a parse, unless the float is too large to have kept every digit.
func NAME(f float64, err error) (float64, error) {
	if f <= -1<<53 || f >= 1<<53 {
		ACTION
	}
	return f, err
}`}

// refuseRounded refuses at the parse: by its error if the code reads that, and otherwise by a panic.
func (f *parsedFloat) refuseRounded() report.Remedy {
	p := f.pass
	expr, args := p.Operands(f.parse)
	readsError := f.parse.Result(1) != nil
	test := evaluate.Gapless
	if readsError && args != nil && f.parse.Has(model.Parses) && f.parse.Func.Signature().Recv() == nil {
		test = evaluate.IntegerKeepsDigits
	}
	return report.Remedy{
		Path: report.AtStart(func(parse *evaluate.Term) *evaluate.Term {
			return parse.Args[0].Refusing(test, parse.Form).To(parse.Form)
		}),
		Write: func() *fix.Fix {
			repair := p.Edit.New("Refuse integers that the float would change", nil)
			if test == evaluate.IntegerKeepsDigits {
				repair.Replace(expr.Fun, repair.Use(expr.Pos(), exactParser))
				return repair
			}
			if f.parse.Func.Signature().Results().Len() == 1 {
				repair.Guard(repair.Inexact(expr, false))
				return repair
			}
			helper, action := mustBeExact, `panic(@fmt.Sprintf("%v is too large to be exact in a float64", f))`
			if readsError {
				helper.Name, action = "checkExact", `return 0, @fmt.Errorf("%v is too large to be exact in a float64", f)`
			}
			helper.Code = strings.Replace(helper.Code, "ACTION", action, 1)
			repair.Wrap(expr, repair.Use(expr.Pos(), helper)+"($0)")
			return repair
		},
	}
}
