package floatprec

// A big.Float that is made from a float64 has 53 bits, and rounds each result that it receives:
//
//	big.NewFloat(0).SetInt(n)  ->  new(big.Float).SetInt(n)
//	sum := big.NewFloat(0)     ->  sum := new(big.Float).SetPrec(512)

import (
	"go/ast"
	"math/big"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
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

var receiverKind = &evidence.Kind{Name: "receiver", Standing: evidence.PlainForm, Signals: []*evidence.Signal{evidence.Ratio, evidence.FloatArithmetic}}

func receivers(p *report.Pass) {
	for _, narrow := range candidates.Narrow(p.Package) {
		var m *making
		if narrow.Call != nil {
			m = makingOf(p, narrow.Call)
		}
		for _, use := range narrow.Uses {
			parsesInto := use.Call != nil && use.Call.Has(model.ParsesInto) && (use.Index == use.Call.Arg || use.Call.Arg < 0)
			if !use.Is(flow.Rounded) && !parsesInto || use.Call.Instr.Value() == nil {
				continue
			}
			if !candidates.IsPrecise(p.Package, narrow.Uses, use.Instr) && (m == nil || p.MayFollow(m.Instr, use.Instr)) {
				(&receiver{p, m, narrow, use}).consider()
			}
		}
	}
}

// A receiver is a big.Float of 53 bits, and a call that writes to it.
type receiver struct {
	pass   *report.Pass
	making *making // nil if the number gets its precision elsewhere
	narrow candidates.Source
	write  flow.Use
}

func (r *receiver) consider() {
	p := r.pass
	var node ast.Expr = p.Syntax(r.write.Call)
	if _, args := p.Operands(r.write.Call); r.making != nil {
		node = r.making.expr
	} else if r.write.Index < len(args) {
		node = args[r.write.Index].Expr
	}
	trail := r.trail()
	loss := report.Examine(node, trail, report.Question{Matters: needsDigits})
	p.Consider(report.Candidate{
		Kind: receiverKind, Loss: loss, What: syntax.Quote(node) + " has 53 bits, and rounds what " + r.write.Call.Func.Name() + " puts in it",
		Way: []report.Place{{Pos: r.write.Pos(), Message: "the result is rounded here"}},
		Fixes: report.One(func() *fix.Fix {
			remedies := []report.Remedy{r.letSetterChoose(), r.widen()}
			if !isAlone(p, trail) {
				remedies = nil
			}
			return report.Choose(trail, loss, append(remedies, widenings(p, trail)...)...)
		}),
	})
}

// trail follows the result. What a decoder or a function of another package puts into the number is an input.
func (r *receiver) trail() *paths.Trail {
	p := r.pass
	if r.write.Remote || !r.write.Call.InPlace && !r.write.Call.Has(model.ParsesInto) {
		result := evaluate.NewInput(evaluate.Form{}, interval.All).To(evaluate.Precision(0))
		result.Into, result.Pos = evaluate.NewLiteral(new(big.Rat), evaluate.Precision(53)), r.write.Instr.Pos()
		passed := r.write
		passed.How = flow.Passed
		return &paths.Trail{From: r.write.Instr, Start: result, Paths: []paths.Path{{Use: passed, Term: result, Start: result}}, Partial: true}
	}
	_, holders := p.Follow(r.narrow.Value, flow.Query{})
	route := paths.Route{From: r.write.Instr, Number: r.write.Value, Toward: holders}
	if r.making == nil && p.Paths.Value(r.write.Value, r.write.Instr).BigFloatForm().Bits != 53 {
		held := evaluate.NewInput(evaluate.Int64, interval.Signed(32)).To(evaluate.Precision(53))
		route.Given = map[ssa.Value]*evaluate.Term{r.write.Value: held}
	}
	trail := p.Paths.Follow(route)
	trail.Partial = trail.Partial || len(r.narrow.Uses.With(flow.Rounded)) > 1
	return trail
}

// letSetterChoose drops the precision of a zero that is made only to be set. A setter then picks what its operand needs.
func (r *receiver) letSetterChoose() report.Remedy {
	return report.Remedy{
		Path: report.AtStart(func(start *evaluate.Term) *evaluate.Term {
			start.Into = nil
			return start
		}),
		Write: func() *fix.Fix {
			m := r.making
			if m == nil || m.InPlace || m.constant() == nil || m.constant().Sign() != 0 || r.write.Remote || r.write.Call.Op != model.Same {
				return nil
			}
			parent, _ := r.pass.Context(m.expr)
			_, isSelected := parent.(*ast.SelectorExpr)
			if !isSelected || r.write.Value != m.Result(0) || len(r.narrow.Uses.With(flow.Rounded)) > 1 {
				return nil
			}
			f := m.newFix("Let the setter choose the precision")
			m.rewrite(f, "new(@lib.Float)")
			return f
		},
	}
}

// widen gives the number 512 bits: where it is made if it is an exact constant, and otherwise just before the write.
func (r *receiver) widen() report.Remedy {
	return report.Remedy{
		Path: report.AtStart(func(start *evaluate.Term) *evaluate.Term {
			start.Form, start.Into = evaluate.Precision(wideBits), nil
			return start
		}),
		Write: func() *fix.Fix {
			f := r.pass.Edit.New("Give the number 512 bits", nil)
			_, args := r.pass.Operands(r.write.Call)
			switch m := r.making; {
			case m != nil && m.args != nil && !m.InPlace && m.constant() != nil && m.constant().Sign() == 0:
				m.rewrite(f, "new(@lib.Float).SetPrec(512)")
			case m != nil:
				f.Wrap(m.expr, "$0.SetPrec(512)")
			case r.write.Index < len(args):
				f.Rewrite(args[r.write.Index].Expr, "$0.SetPrec(512)", fix.Args(args[r.write.Index]))
			default:
				return nil
			}
			return f
		},
	}
}
