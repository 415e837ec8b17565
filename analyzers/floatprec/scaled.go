package floatprec

// A float is scaled by a power of ten, and the cut that follows keeps its binary error. scaledfix.go has the Go that is written.
//
//	int64(price * 100)
//	math.Floor(price * 100)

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
		Fixes: report.One(func() *fix.Fix { return mendCut(p, kind, loss) }),
	})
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
