package floatprec

// A float is scaled by a power of ten, and the cut that follows keeps its binary error:
//
//	int64(price * 100)        ->  int64(math.Round(price * 100))
//	math.Floor(price * 100)   ->  math.Floor(withoutBinaryError(price * 100))
//	int64(parsed * 100)       ->  the integer part of the text times 100

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"math/big"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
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

var scaledKind = &evidence.Kind{Name: "scaled", Signals: []*evidence.Signal{evidence.NotAmount, evidence.Tested, evidence.Ratio, evidence.Measure}}

// factorKind is for a factor that the code does not show, which may be a unit or a rate.
var factorKind = &evidence.Kind{Name: scaledKind.Name, Standing: evidence.StrictOnly}

func scaledFloats(p *report.Pass) {
	for cut := range cuts(p, nil) {
		considerCut(p, cut)
	}
	for call := range p.CallsTo(func(fn *types.Func) bool { return isDirected(p.Row(fn).Rounding) && p.Row(fn).Has(model.Keeps) }) {
		if call.Instr.Value() != nil {
			considerCut(p, call.Instr)
		}
	}
}

func isDirected(how model.Rounding) bool { return how != model.NoRounding && how < model.Nearest }

// cuts yields the conversions of floats to integers, in some declarations or with nil in all.
func cuts(p *report.Pass, within map[*syntax.Decl]bool) iter.Seq[ssa.Instruction] {
	return p.Converting(func(c syntax.Conversion) bool {
		return syntax.Is(c.From, types.IsFloat) && syntax.Is(c.To, types.IsInteger) && (within == nil || within[c.Decl])
	})
}

// isScaledSinceRounding reports whether a float has been scaled by a power of ten since it was last rounded.
func isScaledSinceRounding(float *evaluate.Term) bool {
	if float.Form.Kind != evaluate.Float || float.Op == evaluate.Round || float.Op == evaluate.Parse || addsHalf(float) {
		return false
	}
	return isScaling(float) || slices.ContainsFunc(float.Args, isScaledSinceRounding)
}

// addsHalf reports whether a step makes the cut that follows round to nearest.
func addsHalf(step *evaluate.Term) bool {
	if step.Op != evaluate.Add && step.Op != evaluate.Sub {
		return false
	}
	constant := cmp.Or(step.Args[1].Constant(), step.Args[0].Constant())
	return constant != nil && constant.Cmp(big.NewRat(1, 2)) == 0
}

func isScaling(step *evaluate.Term) bool {
	return step.Op == evaluate.Mul && step.Args[0].PowerOfTen() != step.Args[1].PowerOfTen() || step.Op == evaluate.Quo && step.Args[1].PowerOfTen()
}

func considerCut(p *report.Pass, cut ssa.Instruction) {
	expr, _ := p.At(cut.Pos()).(*ast.CallExpr)
	term := p.Paths.Making(cut, nil)
	if expr == nil || len(expr.Args) != 1 || len(term.Args) == 0 {
		return
	}
	kind := scaledKind
	if !isScaledSinceRounding(term.Args[0]) {
		if kind = factorKind; !isCutProduct(p, cut) {
			return
		}
	}
	term = sinceLastRounding(term)
	loss := evidence.Loss{
		Node: expr, Step: cut, Term: term, Uses: finalUses(p, cut.(ssa.Value)),
		Witness: term.Witness(evaluate.Search{InRange: true, OnlyEveryday: true}),
	}
	if parse := term.Find(func(step *evaluate.Term) bool { return step.Op == evaluate.Parse }); parse != nil {
		loss.Source = p.Paths.Call(parse)
	}
	p.Consider(report.Candidate{
		Kind: kind, Loss: loss, Checked: roundedByHand(p, cut), What: syntax.Quote(expr) + " keeps the binary error of a scaled float",
		Fixes: report.One(func() *fix.Fix {
			trail, float := paths.Single(cut, paths.Path{Term: term, Start: term}), expr.Args[0]
			exact, round, trim := fromScaledText(p, expr, term), roundFirst(p, float, beforeStart), trimFirst(p, float, beforeStart)
			if kind == scaledKind && expectsWholeUnits(p, &loss) {
				return report.Choose(trail, loss, exact, round, trim)
			}
			return report.Choose(trail, loss, exact, trim, round)
		}),
	})
}

// expectsWholeUnits reports whether a cut is that of an amount to its minor unit, which has no fraction to drop.
// One that names its rounding, is divided back or takes the fraction of another number is there to drop digits.
func expectsWholeUnits(p *report.Pass, loss *evidence.Loss) bool {
	isScaledBack := p.Trace(loss.Step.(ssa.Value), flow.Query{Local: true}).Where(func(use flow.Use) bool {
		return use.Is(flow.Converted) && !use.Remote && syntax.Is(use.Instr.(ssa.Value).Type(), types.IsFloat)
	}) != nil
	return evidence.IsAmount(p.Package, loss) && loss.Term.Op != evaluate.Round && !isScaledBack && !loss.Term.Has(evaluate.Sub)
}

// isCutProduct reports whether a function makes a 64-bit integer of the product of a float and another number, which it is given as they are.
// Sizes and times are computed in the same way, but in an int or a Duration.
func isCutProduct(p *report.Pass, cut ssa.Instruction) bool {
	isWide := func(instr ssa.Instruction) bool {
		conversion, ok := instr.(*ssa.Convert)
		return ok && slices.ContainsFunc(syntax.TypeSet(conversion.Type()), syntax.Is64) && !model.Is(conversion.Type(), "time", "Duration")
	}
	float := bounds.Converted(cut.(ssa.Value))
	if rounding, _ := p.CallOf(cut.(ssa.Value)); rounding != nil && slices.ContainsFunc(p.Users(rounding.Result(0)), isWide) {
		float = rounding.Args[0]
	} else if !isWide(cut) {
		return false
	}
	product, ok := float.(*ssa.BinOp)
	if !ok || product.Op != token.MUL {
		return false
	}
	isGiven := func(v ssa.Value) bool { return flow.IsParameter(v) || flow.IsField(v) }
	isCount := func(v ssa.Value) bool { return bounds.Converted(v) != nil && isGiven(bounds.Converted(v)) }
	return isGiven(product.X) && (isGiven(product.Y) || isCount(product.Y)) || isCount(product.X) && isGiven(product.Y)
}

// sinceLastRounding makes an input of each earlier rounding, whose error is a finding of its own.
func sinceLastRounding(cut *evaluate.Term) *evaluate.Term {
	return cut.Rewrite(func(old, copied *evaluate.Term) *evaluate.Term {
		if old == cut || old.Op != evaluate.Round || old.Form.Kind != evaluate.Float {
			return copied
		}
		return evaluate.NewInput(evaluate.Int64, interval.Signed(32)).To(old.Form)
	})
}

// finalUses lists what is done with a number, and with what is computed from it, apart from showing it.
func finalUses(p *report.Pass, number ssa.Value) flow.Uses {
	const onward = flow.Computed | flow.Converted | flow.MadeInteger
	return p.Trace(number, flow.Query{Through: func(use flow.Use) bool { return use.Is(onward) }}).With(^(onward | flow.Harmless))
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
