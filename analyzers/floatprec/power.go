package floatprec

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// powers finds a power of ten that is computed in a float64, which holds them only up to 1e22.
func powers(p *report.Pass) {
	makings(p, func(m *making) {
		power, _ := p.CallOf(m.Operand())
		if power == nil || m.FromBig == "" || power.Op != model.Pow10 && power.Op != model.Pow {
			return
		}
		expr, args := p.Operands(power)
		if args == nil {
			return
		}
		exponent, spelled := power.Args[len(power.Args)-1], args[len(args)-1].Expr
		if base, _ := flow.Int(power.Args[0]); power.Op == model.Pow {
			_, whole := flow.Int(exponent)
			if base != 10 || (p.Conversion(spelled) == nil || bounds.Converted(exponent) == nil) && (!whole || p.Info.Types[spelled].Value == nil) {
				return
			}
			if inner := bounds.Converted(exponent); inner != nil {
				exponent, spelled = inner, p.Conversion(spelled)
			}
		}
		bounds := p.Ranges.Trusted(exponent, power.Instr)
		if flow.Constant(exponent) != nil {
			bounds = p.Ranges.Of(exponent, nil)
		}
		uses := outcome(p, m.Call)
		sink := slices.IndexFunc(uses, matters)
		if bounds.Meet(interval.Of(23, 308)).IsEmpty() || sink < 0 || !syntax.Is(exponent.Type(), types.IsInteger) && flow.Constant(exponent) == nil {
			return
		}

		f := p.Edit.New("Make the power of ten from its digits", m.Func.Pkg())
		f.Review = showsPrecision(uses) && hasOp(uses, model.Quo)
		power10 := f.Use(m.expr.Pos(), fromText(false, false)) + `(@fmt.Sprintf("1e%d", $0))`
		if n, constant := bounds.Single(); constant && flow.Constant(exponent) != nil && p.Info.Types[spelled].Value != nil && !syntax.Is(exponent.Type(), types.IsInteger) {
			power10 = strings.Replace(power10, `@fmt.Sprintf("1e%d", $0)`, fmt.Sprintf(`"1e%d"`, n), 1)
		}
		if binding := p.Edit.Binding(expr); ast.Unparen(m.float) == ast.Expr(expr) {
			m.rewriteBig(f, power10, fix.Expr(spelled))
		} else if binding != nil && len(binding.Uses) == 1 {
			f.Rebind(binding, 1, power10, fix.Args(fix.Expr(spelled)))
			m.rewrite(f, m.FromBig, fix.Expr(m.float))
		} else {
			return
		}
		p.Found(m.expr, "constant", syntax.Quote(expr)+" is inexact in a float64 from 10^23 up: 10^23 arrives as 99999999999999991611392",
			report.Sink(uses[sink]), f)
	})
}
