package floatprec

// A whole float64 becomes a big.Float of 53 bits, and prints with only the digits of that precision:
//
//	big.NewFloat(f).Text('f', -1)  ->  newExactFloat(f).Text('f', -1)

import (
	"go/token"
	"math/big"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var shortestKind = &evidence.Kind{Name: "shortest", Standing: evidence.PlainForm, Signals: []*evidence.Signal{evidence.Estimate, evidence.ForPeople}}

func shortestFloats(p *report.Pass) {
	for m := range makings(p) {
		if m.FromBig == "" {
			continue
		}
		trail := m.trail()
		if trail.Start.BigFloatForm().Bits > 64 {
			continue
		}
		c := report.Candidate{Kind: shortestKind, What: syntax.Quote(m.expr) + " keeps 53 bits, and prints with no more digits than those need"}
		if trail.Uses.Has(flow.TestedWhole) || slices.ContainsFunc(p.CallsOn(m.Operand(), m.Instr.Parent()), isRounding) {
			c.Checked = "the code tells whole numbers apart"
		}
		printed := m.asPrinted(trail)
		c.Loss = report.Examine(m.expr, printed, report.Question{
			Matters: func(path paths.Path) bool { return m.printsShortest(path, trail) },
			Suspect: func(*evaluate.Term) *evaluate.Term { return nil },
		})
		c.Fixes = report.One(func() *fix.Fix { return report.Choose(printed, c.Loss, m.keepWhole()) })
		p.Consider(c)
	}
}

// isRounding reports whether a call is one by which code tells whole floats from others.
func isRounding(call *flow.Call) bool {
	return call.Has(model.Keeps) && call.Rounding != model.NoRounding
}

// asPrinted returns a trail on which code out of sight prints the number in its shortest form, as encoders do. The ten digits
// of String are a finding of their own. A float that is computed is inexact already, so the paths start from any float.
func (m *making) asPrinted(trail *paths.Trail) *paths.Trail {
	anyFloat := evaluate.NewInput(evaluate.Float64, m.pass.Bounds.Trusted(m.Operand(), m.Instr))
	fromAnyFloat := func(start *evaluate.Term) *evaluate.Term {
		if floatOf(start).Op != evaluate.Literal {
			start.Args = []*evaluate.Term{anyFloat}
		} else if _, exact := floatOf(start).Value.Float64(); !exact {
			// That constant is a finding of another kind.
			start.Args = []*evaluate.Term{evaluate.NewLiteral(new(big.Rat), evaluate.Float64)}
		}
		return start
	}
	printed := *trail
	printed.Paths, printed.Start = nil, fromAnyFloat(new(*trail.Start)).Printed('f', -1)
	printed.Start.Pos = token.NoPos
	for _, path := range trail.Paths {
		path.Term = report.AtStart(fromAnyFloat)(path)
		path.Start = path.Term.At(m.Instr.Pos())
		if path.Is(flow.Escaped) && path.IsDirect() {
			printed.Paths = append(printed.Paths, paths.Path{Use: path.Use, Term: path.Term.Printed('f', -1), Start: path.Start})
		} else if path.Call != nil && path.Call.Has(model.TenDigits) && !m.pass.IsMessage(path.Call) {
			path.Term = path.Term.Args[0].Printed('f', -1)
		}
		printed.Paths = append(printed.Paths, path)
	}
	return &printed
}

func (m *making) printsShortest(path paths.Path, trail *paths.Trail) bool {
	// Arithmetic, an integer or a big number before the call is a loss of another kind, or none.
	if float := floatOf(trail.Start); float.Op != evaluate.Input && float.Op != evaluate.Literal && float.Op != evaluate.Parse {
		return false
	}
	// A library's value is handed to code that knows its contract, and a number that receives results is no longer the float.
	if path.Is(flow.Passed) || m.Makes != "" && path.Is(flow.Escaped) || trail.Uses.Has(flow.Rounded) {
		return false
	}
	return path.Term.Op == evaluate.Print && path.Term.Places < 0 && path.IsDirect()
}

func (m *making) keepWhole() report.Remedy {
	return report.Remedy{
		Path: func(path paths.Path) *evaluate.Term {
			return path.Term.Rewrite(func(old, copied *evaluate.Term) *evaluate.Term {
				if old.Pos != m.Instr.Pos() {
					return copied
				}
				return m.taking(copied, copied.Args[0].Then(evaluate.WholeBits, evaluate.Precision(53)))
			})
		},
		Write: func() *fix.Fix {
			f := m.newFix("Give whole numbers the precision that they need")
			if f != nil {
				m.rewriteBig(f, f.Use(m.expr.Pos(), wholeFloat)+"($0)", fix.Expr(m.float))
			}
			return f
		},
	}
}
