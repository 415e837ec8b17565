package floatprec

import (
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var decimalFloat = fix.Helper{Name: "newDecimalFloat", Code: `
// NAME is big.NewFloat at 512 bits, with a fraction taken by its decimal digits.
// It rounds up, so that a product that should be whole is not truncated to the integer below.
func NAME(f float64) *@big.Float {
	n := @big.NewFloat(f).SetPrec(512)
	if !n.IsInt() {
		n.SetMode(@big.AwayFromZero).SetString(@strconv.FormatFloat(f, 'g', -1, 64))
	}
	return n.SetMode(@big.ToNearestEven)
}`}

// scaledFloats finds a float64 that is multiplied as a big.Float and made an integer, as an amount is into its smallest unit.
func scaledFloats(p *report.Pass) {
	for _, narrow := range candidates.Narrow(p.Package) {
		if narrow.Call == nil {
			continue
		}
		m := makingOf(p, narrow.Call)
		if m == nil || !isData(p, m.Operand()) || hasOp(narrow.Uses, model.IsWhole) {
			continue
		}
		product := slices.IndexFunc(narrow.Uses, func(use flow.Use) bool {
			return use.Fate == flow.Computed && use.Call != nil && use.Call.Op == model.Mul &&
				isUnit(p, use.Call.Args[len(use.Call.Args)-use.Index], use.Call)
		})
		if product < 0 {
			continue
		}
		uses := outcome(p, narrow.Uses[product].Call)
		sink := slices.IndexFunc(uses, isTruncation)
		if sink < 0 {
			continue
		}
		f := p.Edit.New("Start from the float's decimal digits", m.Func.Pkg())
		f.Review = showsPrecision(uses)
		m.rewriteBig(f, f.Use(m.expr.Pos(), decimalFloat)+"($0)", fix.Expr(m.float))
		p.Found(m.expr, "scaled", syntax.Quote(m.expr)+" is scaled to an integer with its binary error: 0.29 is 0.28999999999999998002 here",
			report.Sink(uses[sink]), f)
	}
}

// isUnit reports whether a factor is a power of ten, or is computed as a power.
func isUnit(p *report.Pass, factor ssa.Value, multiply *flow.Call) bool {
	if isConstant(p, factor, multiply.Instr) {
		digits := p.Ranges.Of(factor, multiply.Instr).Lo.String()
		return digits != "1" && strings.TrimRight(digits, "0") == "1"
	}
	return slices.ContainsFunc(p.Origins(factor, flow.Back{
		Through: func(call *flow.Call) bool { return call.Op == model.Same },
		Stop: func(v ssa.Value) bool {
			call, _ := p.CallOf(v)
			return call != nil && call.InPlace
		},
	}), func(origin ssa.Value) bool {
		call, _ := p.CallOf(origin)
		if call != nil && call.InPlace && call.Op == model.Same && call.Arg > 0 {
			return isUnit(p, call.Operand(), multiply)
		}
		return call != nil && (call.Op == model.Pow || call.Op == model.Pow10 || call.Op == model.Grow)
	})
}
