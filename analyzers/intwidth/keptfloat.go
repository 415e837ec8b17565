package intwidth

// A parsed float is kept, and later printed or compared. The parse itself then refuses an integer that it would change:
//
//	strconv.ParseFloat(s, 64)  ->  parseExactFloat(s, 64)

import (
	"go/types"
	"slices"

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

// isReprinted reports whether the float is printed in full again: after being kept in a field, or at once and as an integer would be.
func (f *parsedFloat) isReprinted(path paths.Path) bool {
	isRespelled := path.Instr.Parent() == f.parse.Instr.Parent() && path.Format.Verb == 'f' && path.Format.Precision < 0
	return path.Is(flow.Printed|flow.PrintedWhole) && !path.Remote && path.IsDirect() && (isRespelled || f.pass.IsFromField(path.Value)) && !f.isOneOfSeveral()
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

// readsValues reports whether the function makes values of many types behind one interface, and of all numerals a float.
func (f *parsedFloat) readsValues() bool {
	p, fn := f.pass, f.parse.Instr.Parent()
	if results := fn.Signature.Results(); results.Len() == 0 || !types.IsInterface(results.At(0).Type()) || syntax.IsError(results.At(0).Type()) {
		return false
	}
	holds := func(property types.BasicInfo) bool {
		return slices.ContainsFunc(p.Returns(fn), func(ret *ssa.Return) bool {
			boxed, ok := ret.Results[0].(*ssa.MakeInterface)
			return ok && syntax.Contains(boxed.X.Type(), func(t types.Type) bool { return syntax.Is(t, property) }, func(types.Type) bool { return false })
		})
	}
	return holds(types.IsFloat) && holds(types.IsString) && !holds(types.IsInteger)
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
	if len(calls) != 1 || len(p.Users(float)) != 1 || calls[0].Result(0) == nil || calls[0].Op.Compares() {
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

// exactFloat is a helper that passes on a float, and any second result, unless the float has gaps. With fails it returns an error for that.
func exactFloat(results *types.Tuple, fails bool) fix.Helper {
	name, params, returned, values := "exactOrPanic", "f float64", "float64", "f"
	action := `panic(@fmt.Sprintf("%v is too large to be exact in a float64", f))`
	switch {
	case results.Len() == 1:
	case !syntax.IsError(results.At(1).Type()):
		name, params, returned, values = "exactIfOK", "f float64, ok bool", "(float64, bool)", "f, ok"
	default:
		name, params, returned, values = "mustBeExact", "f float64, err error", "(float64, error)", "f, err"
		if fails {
			name, action = "checkExact", `return 0, @fmt.Errorf("%v is too large to be exact in a float64", f)`
		}
	}
	return fix.Helper{Name: name, Code: `
// NAME passes on the results of a conversion, unless the float is too large to have kept every digit.
func NAME(` + params + `) ` + returned + ` {
	if f <= -1<<53 || f >= 1<<53 {
		` + action + `
	}
	return ` + values + `
}`}
}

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
			if results := f.parse.Func.Signature().Results(); results.Len() == 1 && repair.CanReturnError(expr, expr) {
				repair.Guard(repair.Inexact(expr, false))
			} else {
				repair.Wrap(expr, repair.Use(expr.Pos(), exactFloat(results, readsError))+"($0)")
			}
			return repair
		},
	}
}
