package floatprec

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// textThroughFloats finds text that is parsed as a float64 only to become a number that could hold all its digits.
func textThroughFloats(p *report.Pass) {
	makings(p, func(m *making) {
		parse, index := p.CallOf(m.Operand())
		if m.FromText == "" || parse == nil || index != 0 || !parse.Has(model.Parses) || !p.Ranges.IsOutside(parse) ||
			syntax.Kind(m.Operand().Type()) != types.Float64 {
			return
		}
		_, args := p.Operands(parse)
		if args == nil || !p.Edit.MeansTheSame(args[0].Expr, m.expr.Pos()) || slices.ContainsFunc(p.Users(m.Operand()), func(user ssa.Instruction) bool {
			value, _ := user.(ssa.Value)
			inspection, _ := p.CallOf(value)
			return user != m.Instr && (inspection == nil || !inspection.Has(model.Inspects))
		}) {
			return
		}
		uses := outcome(p, m.Call)
		sink := slices.IndexFunc(uses, matters)
		if sink < 0 {
			return
		}
		f := p.Edit.New("Make a long number from its text", m.Func.Pkg())
		f.Rewrite(m.expr, f.Use(m.expr.Pos(), m.fromLongText())+"($1, $0)", fix.Args(fix.Expr(m.float), p.Edit.As(args[0].Expr, types.String)))
		p.Found(m.expr, "parsed", syntax.Quote(m.expr)+" gets its text by way of a float64: "+witness53, report.Sink(uses[sink]), f)
	})
}

// fromLongText leaves short numerals to the float, so that they come out just as before.
func (m *making) fromLongText() fix.Helper {
	number := model.Named(m.Func.Signature().Results().At(0).Type()).Obj().Name()
	return fix.Helper{Name: "exact" + number, Code: `
// NAME makes a number of text that parses as f, with the digits that f has no room for.
func NAME(text string, f float64) @lib.` + number + ` {
	if len(text) > 15 && f != 0 && @strings.TrimLeft(text, "+-.0123456789") == "" {
		return ` + strings.Replace(m.FromText, "$0", "text", 1) + `
	}
	return @lib.` + m.Func.Name() + `(f)
}`}
}
