package floatprec

// The binary error of a scaled float is taken out before the cut:
//
//	int64(price * 100)        ->  int64(math.Round(price * 100))
//	math.Floor(price * 100)   ->  math.Floor(withoutBinaryError(price * 100))
//	int64(parsed * 100)       ->  the integer part of the text times 100

import (
	"cmp"
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

func mendCut(p *report.Pass, kind *evidence.Kind, loss evidence.Loss) *fix.Fix {
	cut := loss.Node.(*ast.CallExpr)
	trail, float := paths.Single(loss.Step, paths.Path{Term: loss.Term, Start: loss.Term}), cut.Args[0]
	exact, round := fromScaledText(p, cut, loss.Term), roundFirst(p, float, beforeStart)
	trim, snap := trimFirst(p, float, beforeStart), snapFirst(p, float, beforeStart)
	if twin := comparedTwin(p, cut); twin != nil {
		// The test for a whole number must see the same float on both sides.
		both := trim
		both.Write = func() *fix.Fix {
			f := trim.Write()
			wrapFloat64(f, twin, f.Use(twin.Pos(), trimError))
			return f
		}
		return report.Choose(trail, loss, both)
	}
	if kind == scaledKind && expectsWholeUnits(p, &loss) {
		return report.Choose(trail, loss, exact, round, trim, snap)
	}
	return report.Choose(trail, loss, exact, trim, snap, round)
}

// comparedTwin returns the other x in x == math.Trunc(x) or x == float64(int64(x)), or nil.
func comparedTwin(p *report.Pass, cut *ast.CallExpr) ast.Expr {
	parent, _ := p.Context(cmp.Or(p.ConversionOf(cut), cut))
	test, ok := parent.(*ast.BinaryExpr)
	if !ok || !flow.IsComparison(test.Op) {
		return nil
	}
	for _, side := range []ast.Expr{test.X, test.Y} {
		if types.ExprString(ast.Unparen(side)) == types.ExprString(ast.Unparen(cut.Args[0])) {
			return side
		}
	}
	return nil
}

// expectsWholeUnits reports whether a cut is that of an amount to its minor unit, which has no fraction to drop.
// One that names its rounding, is divided back or takes the fraction of another number is there to drop digits.
func expectsWholeUnits(p *report.Pass, loss *evidence.Loss) bool {
	isScaledBack := p.Trace(loss.Step.(ssa.Value), flow.Query{Local: true}).Where(func(use flow.Use) bool {
		return use.Is(flow.Converted) && !use.Remote && syntax.Is(use.Instr.(ssa.Value).Type(), types.IsFloat)
	}) != nil
	return evidence.IsAmount(p.Package, loss) && loss.Term.Op != evaluate.Round && !isScaledBack && !loss.Term.Has(evaluate.Sub)
}

// A place makes a Remedy.Path of a change to a float. report.AtStart is one, for a path that starts at the float.
type place func(change func(float *evaluate.Term) *evaluate.Term) func(paths.Path) *evaluate.Term

// beforeStart is the place of the float that the start of a path is given.
func beforeStart(change func(float *evaluate.Term) *evaluate.Term) func(paths.Path) *evaluate.Term {
	return report.AtStart(func(start *evaluate.Term) *evaluate.Term {
		start.Args = []*evaluate.Term{change(start.Args[0])}
		return start
	})
}

// wrapFloat64 puts an expression of any float type into a function on float64, and gives the result that type again.
func wrapFloat64(f *fix.Fix, float ast.Expr, function string) {
	template := function + "($0)"
	t := f.Info.TypeOf(float)
	if !types.Identical(t, types.Typ[types.Float64]) && f.Conversion(f.Parent(float)) == nil {
		template = f.TypeName(float.Pos(), t) + "(" + template + ")"
	}
	f.Rewrite(float, template, fix.Args(f.As(float, types.Float64)))
}

func roundFirst(p *report.Pass, float ast.Expr, at place) report.Remedy {
	return report.Remedy{
		Path: at(func(t *evaluate.Term) *evaluate.Term { return t.Rounded(model.Nearest) }),
		Write: func() *fix.Fix {
			f := p.Edit.New("Round to the nearest unit", nil)
			wrapFloat64(f, float, "@math.Round")
			f.Doubt("an amount with finer digits is now rounded, and no longer cut")
			return f
		},
	}
}

func trimFirst(p *report.Pass, float ast.Expr, at place) report.Remedy {
	return report.Remedy{
		Path: at(func(t *evaluate.Term) *evaluate.Term { return t.Printed('g', trustedDigits).To(evaluate.Float64) }),
		Write: func() *fix.Fix {
			f := p.Edit.New("Drop the binary error first", nil)
			wrapFloat64(f, float, f.Use(float.Pos(), trimError))
			f.Doubt("digits past the fifteenth are dropped")
			return f
		},
	}
}

// snapFirst is trimFirst for a float32, which is sure of fewer digits than amounts have, and for a product that needs more than fifteen.
// It rounds only a float that is as near to a whole number as its error can take it.
func snapFirst(p *report.Pass, float ast.Expr, at place) report.Remedy {
	form := p.Paths.FormOf(p.Info.TypeOf(float))
	return report.Remedy{
		Path: at(func(t *evaluate.Term) *evaluate.Term { return t.Then(evaluate.Snap, form) }),
		Write: func() *fix.Fix {
			f := p.Edit.New("Drop the binary error first", nil)
			wrapFloat64(f, float, f.Use(float.Pos(), snap(form)))
			f.Doubt("a number that is very near a whole one is taken for it")
			return f
		},
	}
}

// fromScaledText takes the integer from the text that the float is parsed from, where the cut is T(f * unit).
func fromScaledText(p *report.Pass, conversion *ast.CallExpr, cut *evaluate.Term) report.Remedy {
	product := cut.Args[0].Unguarded()
	parsed := floatOf(product)
	isPlain := cut.Op == evaluate.Convert && product.Op == evaluate.Mul && parsed.Op == evaluate.Parse && parsed.Form == evaluate.Float64 && product.Args[1].Op == evaluate.Literal && !product.Args[1].Varies
	return report.Remedy{
		Path: func(paths.Path) *evaluate.Term {
			if !isPlain {
				return cut
			}
			exact := parsed.Args[0].Then(evaluate.Mul, evaluate.Form{}, evaluate.NewLiteral(product.Args[1].Value, evaluate.Form{}))
			return exact.Refusing(evaluate.InRange, cut.Form).To(cut.Form)
		},
		Write: func() *fix.Fix {
			spelled, _ := ast.Unparen(conversion.Args[0]).(*ast.BinaryExpr)
			if !isPlain || spelled == nil || cut.Form.Bits != 64 || !p.Edit.CanReturnError(conversion, spelled.X) {
				return nil
			}
			unit := product.Args[1].Value
			parse := p.Paths.Call(parsed)
			_, args := p.Operands(parse)
			isParsedFloat := p.Paths.Instruction(product).(*ssa.BinOp).X == parse.Result(0)
			if args == nil || !isParsedFloat || !unit.IsInt() || !unit.Num().IsInt64() || !p.Edit.CanRecall(args[0].Expr, conversion.Pos()) {
				return nil
			}
			f := p.Edit.New("Scale the text exactly", nil)
			helper := f.Use(conversion.Pos(), fix.IntegerOfText("scaledInteger", "text string, f float64", "", true))
			text := f.AsString(args[0].Expr, f.Recall(args[0].Expr, conversion.Pos(), "text"))
			f.ConvertWhole(conversion, fix.Expr(spelled.X), helper+"($1, $0, "+unit.RatString()+")", text)
			return f
		},
	}
}
