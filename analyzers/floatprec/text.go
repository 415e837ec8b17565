package floatprec

// Text is read as a float64, only to become a number that could hold all its digits:
//
//	f, err := strconv.ParseFloat(s, 64)
//	decimal.NewFromFloat(f)              ->  exactDecimal(s, f), which calls decimal.NewFromString

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var textKind = &evidence.Kind{Name: "parsed", Signals: []*evidence.Signal{evidence.IntoDecimal, evidence.OwnText}}

func textThroughFloats(p *report.Pass) {
	for m := range makings(p) {
		if m.Parse == "" || flow.Constant(m.Operand()) != nil {
			continue
		}
		float := p.Paths.Value(m.Operand(), m.Instr).Unguarded()
		if parse := p.Paths.Call(float); float.Op == evaluate.Parse && parse != nil && parse.Has(model.Parses) {
			m.considerText(parse)
		}
	}
}

func (m *making) considerText(parse *flow.Call) {
	p, trail := m.pass, m.trail()
	c := report.Candidate{Kind: textKind, What: syntax.Quote(m.expr) + " gets its text by way of a float"}
	c.Loss = report.Examine(m.expr, trail, report.Question{Matters: needsDigits, Suspect: floatOf})
	c.Source = parse
	if slices.ContainsFunc(p.CallsIn(m.Instr.Parent()), m.isExactParse) {
		c.Checked = "the float is the fallback of an exact parse"
	}
	fromText := report.Remedy{
		Path: report.AtStart(func(start *evaluate.Term) *evaluate.Term { return m.fromNumeral(floatOf(start).Args[0]) }),
		Write: func() *fix.Fix {
			f := m.newFix("Make the number from its text")
			numeral := m.numeralOf(parse)
			if f == nil || numeral == nil {
				return nil
			}
			helper := f.Use(m.expr.Pos(), m.exactParser(m.Operand() != parse.Result(0)))
			var text fix.Operand
			if numeral.Pos() > m.expr.Pos() {
				// The text stays inside the float's expression, so this is a copy of it.
				text = fix.Code(f.Expand(numeral.Pos(), "$0", fix.Args(f.As(numeral, types.String))))
			} else {
				text = f.AsString(numeral, f.Recall(numeral, m.expr.Pos(), "text"))
			}
			f.Rewrite(m.expr, helper+"($1, $0)", fix.Args(fix.Expr(m.float), text))
			return f
		},
	}
	c.Fixes = report.One(func() *fix.Fix { return report.Choose(trail, c.Loss, fromText, m.refuseGaps()) })
	p.Consider(c)
}

// numeralOf returns the text that the float is parsed from, here or by a helper that is given it. It is nil if a fix cannot have it again.
func (m *making) numeralOf(parse *flow.Call) ast.Expr {
	p := m.pass
	if parse.Instr.Parent() != m.Instr.Parent() {
		parse, _ = p.CallOf(m.Operand())
	}
	if parse == nil || p.Syntax(parse) == nil || len(parse.Args) == 0 || !syntax.Is(parse.Args[0].Type(), types.IsString) {
		return nil
	}
	_, args := p.Operands(parse)
	if args == nil {
		return nil
	}
	isInside := args[0].Expr.Pos() > m.expr.Pos() && args[0].Expr.End() <= m.expr.End()
	if isInside && p.Edit.IsStable(args[0].Expr) || p.Edit.CanRecall(args[0].Expr, m.expr.Pos()) {
		return args[0].Expr
	}
	return nil
}

// isExactParse reports whether a call reads text straight into the type that m makes.
func (m *making) isExactParse(call *flow.Call) bool {
	return call.Func != nil && call.Func.Pkg() == m.Func.Pkg() && strings.HasPrefix(m.Parse, "@lib."+call.Func.Name()+"(")
}

func (m *making) fromNumeral(numeral *evaluate.Term) *evaluate.Term {
	if m.number.Decimal {
		return numeral
	}
	return numeral.To(evaluate.Precision(wideBits))
}

// exactParser leaves the float's parse in place, so that the errors stay the same.
// With mayDiffer, the float may be a fallback or come from other text, and is then kept.
func (m *making) exactParser(mayDiffer bool) fix.Helper {
	number := model.Named(m.Func.Signature().Results().At(0).Type()).Obj().Name()
	float := m.Operand().Type().Underlying().String()
	// A decimal that is right keeps its exponent too.
	differs := ""
	if m.number.Decimal {
		differs = " && " + strings.NewReplacer("$0", "exact", "$1", "@lib."+m.Func.Name()+"(f)").Replace(m.number.Cmp) + " != 0"
	}
	check := ""
	if mayDiffer {
		check = `
	if parsed, _ := @strconv.ParseFloat(text, 64); @math.Float64bits(parsed) != @math.Float64bits(float64(f)) {
		return @lib.` + m.Func.Name() + `(f)
	}`
	}
	return fix.Helper{Name: "exact" + number, Code: `
// NAME makes a number of text that parses as f, with the digits that f has no room for.
func NAME(text string, f ` + float + `) @lib.` + number + ` {` + check + `
	if exact, err := ` + strings.Replace(m.Parse, "$0", "text", 1) + `; err == nil && f != 0` + differs + ` {
		return exact
	}
	return @lib.` + m.Func.Name() + `(f)
}`}
}

// refuseGaps refuses a float that is too large for every integer near it to be exact.
func (m *making) refuseGaps() report.Remedy {
	form := m.pass.Paths.FormOf(m.Operand().Type())
	return report.Remedy{
		Path: report.AtStart(func(start *evaluate.Term) *evaluate.Term {
			start.Args = []*evaluate.Term{start.Args[0].Refusing(evaluate.Gapless, form)}
			return start
		}),
		Write: func() *fix.Fix {
			f := m.newFix("Refuse numbers that the float has rounded")
			if f != nil {
				f.Guard(f.Inexact(m.float, form == evaluate.Float32))
			}
			return f
		},
	}
}
