package floatprec

// A decimal is divided by a large power of ten, and the library keeps only so many places:
//
//	wei.Div(decimal.New(1, 18))  ->  wei.DivRound(decimal.New(1, 18), 64)

import (
	"fmt"
	"go/types"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var quotientKind = &evidence.Kind{Name: "quotient", Standing: evidence.StrictOnly}

// widePlaces is more decimals than any unit has.
const widePlaces = 64

func shortQuotients(p *report.Pass) {
	for call := range p.CallsTo(func(fn *types.Func) bool { return fn.Pkg() != p.Types && p.Row(fn).KeepsPlaces > 0 }) {
		expr, args := p.Operands(call)
		divisor := p.Paths.Value(call.Args[1], call.Instr)
		if args == nil || call.Result(0) == nil || !isUnit(divisor) {
			continue
		}
		// A number that has just been scaled up may end in zeros.
		if dividend := p.Paths.Value(call.Args[0], call.Instr).Unguarded(); dividend.Op == evaluate.Mul && isUnit(dividend.Args[1]) && dividend.Args[1].Constant() != nil {
			continue
		}
		count := evaluate.NewInput(evaluate.Form{Kind: evaluate.BigInt}, interval.Natural)
		exact := count.Then(evaluate.Quo, evaluate.Form{}, divisor)
		kept := exact.Printed('f', call.KeepsPlaces)
		kept.Unasked = true
		c := report.Candidate{Kind: quotientKind, What: fmt.Sprintf("%s keeps %d decimals", syntax.Quote(expr), call.KeepsPlaces)}
		c.Loss = evidence.Loss{Node: expr, Step: call.Instr, Term: kept, Witness: kept.Witness(evaluate.Search{Suspect: kept})}
		c.Uses = p.Trace(call.Result(0), flow.Query{}).Where(func(use flow.Use) bool {
			isRounded := use.Call != nil && (use.Call.Rounding != model.NoRounding || use.Call.Has(model.ToFloat|model.ToInt) || use.Call.PrintsPlaces())
			return use.Is(flow.Escaped|flow.Encoded|flow.Computed) && !isRounded
		})
		if slices.ContainsFunc(p.Members, func(v *types.Var) bool { return v.Pkg() == call.Func.Pkg() && v.Name() == "DivisionPrecision" }) {
			c.Checked = "the package chooses how many places a quotient has"
		}
		c.Fixes = report.One(func() *fix.Fix {
			f := p.Edit.New("Keep every place of the quotient", call.Func.Pkg())
			f.Rewrite(expr, fmt.Sprintf("$0.DivRound($1, %d)", widePlaces), fix.Args(args...))
			f.Doubt("the decimal has another exponent")
			return f
		})
		p.Consider(c)
	}
}

// isUnit reports whether a decimal is a power of ten, also one that is spelled as 1 with an exponent.
func isUnit(divisor *evaluate.Term) bool {
	if divisor.Op == evaluate.Mul && divisor.Args[0].Constant() != nil && divisor.Args[0].Constant().RatString() == "1" {
		divisor = divisor.Args[1]
	}
	return divisor.PowerOfTen()
}
