package floatprec

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// receivers finds a big.Float of 53 bits that receives a wider result.
func receivers(p *report.Pass) {
	for _, narrow := range candidates.Narrow(p.Package) {
		var m *making
		if narrow.Call != nil && narrow.Call.Has(model.FromFloat) {
			if m = makingOf(p, narrow.Call); m == nil {
				continue
			}
		}
		for _, use := range narrow.Uses {
			if candidates.IsPrecise(p.Package, narrow.Uses, use.Instr) || !widens(p, narrow, use) || m != nil && !p.MayFollow(m.Instr, use.Instr) {
				continue
			}
			uses := narrow.Uses
			if !use.Remote {
				uses = filled(p, use.Value, use.Call)
			}
			if !use.Remote && !slices.ContainsFunc(uses, matters) || isDeclaredInexact(p, use.Call) {
				continue
			}
			f := p.Edit.New("Give the number 512 bits", use.Call.Func.Pkg())
			f.Review = showsPrecision(uses) && (use.Remote || uses.Fate()&flow.Computed != 0 || use.Call.Has(model.Computes)) ||
				slices.ContainsFunc(uses, isTruncation) && use.Call.Has(model.ParsesInto)
			var node ast.Expr
			if m != nil {
				node, f.Lib = m.expr, m.Func.Pkg()
				m.widen(f, narrow.Uses)
			} else if _, args := p.Operands(use.Call); use.Index < len(args) {
				node = args[use.Index].Expr
				f.Rewrite(node, "$0.SetPrec(512)", fix.Args(args[use.Index]))
			} else {
				continue
			}
			p.Found(node, "receiver", syntax.Quote(node)+" has 53 bits, and rounds what "+use.Call.Func.Name()+" puts in it: "+witness53,
				report.Related{Pos: use.Pos(), Message: "the result is rounded here"}, f)
			if m != nil {
				break
			}
		}
	}
}

// widens reports whether a use puts more into a number than 53 bits hold.
func widens(p *report.Pass, narrow candidates.Source, use flow.Use) bool {
	call := use.Call
	switch {
	case call == nil || call.Func == nil:
		return false
	case use.Remote:
		return use.Fate&flow.Rounded != 0
	case call.Has(model.ParsesInto):
		return (use.Index == call.Arg || call.Arg < 0) && !parsesShortConstant(call, 53)
	case use.Fate&flow.Rounded == 0:
		return false
	}
	wide := slices.ContainsFunc(call.Args[1:], func(operand ssa.Value) bool {
		if p.Same(operand) == p.Same(call.Args[0]) {
			return false
		}
		if number, _ := model.NumberOf(operand.Type()); number.Integer || syntax.Is(operand.Type(), types.IsInteger) {
			return flow.Constant(operand) == nil && isWide(p, operand, call.Instr)
		}
		return !isFromFloat(p, operand) && (call.Op == model.Mul || !p.Ranges.Of(operand, call.Instr).Within(interval.Float64))
	})
	if call.Op != model.Quo {
		return wide
	}
	// A ratio is inexact at any precision, but a change of unit need not be.
	return wide && p.Same(call.Args[2]) != p.Same(narrow.Value) && isConstant(p, call.Args[2], call.Instr)
}

func isConstant(p *report.Pass, v ssa.Value, at ssa.Instruction) bool {
	bounds := p.Ranges.Of(v, at)
	return !bounds.IsEmpty() && bounds.Lo.Cmp(bounds.Hi) == 0
}

func (m *making) widen(f *fix.Fix, uses flow.Uses) {
	value := f.Info.Types[m.float].Value
	if value == nil || constant.Sign(value) != 0 || m.InPlace {
		f.Wrap(m.expr, "$0.SetPrec(512)")
		return
	}
	// A setter picks the precision that its operand needs, if the receiver has none.
	if writes := uses.With(flow.Rounded); len(writes) == 1 && !writes[0].Remote && writes[0].Call.Op == model.Same &&
		writes[0].Value == m.Result(0) && f.Parent(m.expr) != nil && isSelected(f, m.expr) {
		f.Title, f.Shown = "Let the setter choose the precision", !hasOp(uses, model.Mul, model.Quo, model.Add, model.Sub, model.Cmp)
		m.rewrite(f, "new(@lib.Float)")
		return
	}
	m.rewrite(f, "new(@lib.Float).SetPrec(512)")
}

func isSelected(f *fix.Fix, e ast.Expr) bool {
	parent, _ := f.Context(e)
	_, ok := parent.(*ast.SelectorExpr)
	return ok
}
