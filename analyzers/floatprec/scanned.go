package floatprec

// A library reads a number of any length into a float64, which then stands for all its digits:
//
//	var f float64            ->  var f decimal.Decimal
//	err := row.Scan(&f)
//	decimal.NewFromFloat(f)  ->  f

import (
	"fmt"
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

func scannedFloats(p *report.Pass) {
	makesBig := len(p.Naming(func(fn *types.Func) bool { return p.Row(fn).Has(model.FromFloat) })) > 0
	for scan := range p.CallsTo(func(fn *types.Func) bool {
		return p.Row(fn).Has(model.Scans) && (makesBig || p.Row(fn).Has(model.Validates))
	}) {
		for _, float := range p.Targets(scan) {
			uses := scannedUses(p, scan, float)
			if scan.Has(model.Validates) && len(uses) > 0 {
				considerFilled(p, scan, float, uses.With(flow.Printed|flow.PrintedWhole|flow.MadeInteger))
			}
			for _, use := range uses.With(flow.MadeBig) {
				if m := makingOf(p, use.Call); m != nil && !use.Remote {
					m.considerScanned(scan)
				}
			}
		}
	}
}

// scannedUses lists what becomes of the float in a target: the target itself, or the field of a sql.NullFloat64.
func scannedUses(p *report.Pass, scan *flow.Call, target ssa.Value) (uses flow.Uses) {
	if syntax.Is(syntax.Deref(target.Type()), types.IsFloat) {
		return p.Trace(target, flow.Query{Filled: true, At: scan.Instr})
	}
	if model.Is(target.Type(), "database/sql", "NullFloat64") {
		for _, user := range p.Users(target) {
			if field, ok := user.(*ssa.FieldAddr); ok && syntax.Is(syntax.Deref(field.Type()), types.IsFloat) {
				uses = append(uses, p.Trace(field, flow.Query{})...)
			}
		}
	}
	return uses
}

func (m *making) considerScanned(scan *flow.Call) {
	p := m.pass
	column := evaluate.NewInput(evaluate.Form{}, p.Bounds.Trusted(m.Operand(), m.Instr))
	float := column.Then(evaluate.Parse, p.Paths.FormOf(m.Operand().Type()))
	trail := p.Paths.Follow(paths.Route{From: m.Instr, Given: map[ssa.Value]*evaluate.Term{m.Operand(): float}})
	loss := report.Examine(m.expr, trail, report.Question{Matters: needsDigits, Suspect: floatOf})
	loss.Source = scan
	scanNumber := report.Remedy{
		Path:  report.AtStart(func(*evaluate.Term) *evaluate.Term { return column }),
		Write: func() *fix.Fix { return m.scanIntoNumber(scan) },
	}
	p.Consider(report.Candidate{
		Kind: textKind, Loss: loss, What: scan.Func.Name() + " rounds a number to a float before " + m.Func.Name() + " sees it",
		Fixes: report.One(func() *fix.Fix { return report.Choose(trail, loss, scanNumber, m.refuseGaps()) }),
	})
}

// scanIntoNumber changes the type of a variable that is scanned into and made a number. Its other readers get a float of that.
func (m *making) scanIntoNumber(scan *flow.Call) *fix.Fix {
	f := m.newFix("Scan into the number itself")
	name, _ := m.float.(*ast.Ident)
	number, template := m.Func.Signature().Results().At(0).Type(), "$0"
	if field, ok := m.float.(*ast.SelectorExpr); ok && m.Func.Pkg().Scope().Lookup("NullDecimal") != nil {
		name, _ = field.X.(*ast.Ident)
		number, template = m.Func.Pkg().Scope().Lookup("NullDecimal").Type(), "$0.Decimal"
	}
	v, _ := m.pass.Info.Uses[name].(*types.Var)
	// Both nullable types have the field Valid.
	asksValid := func(use *ast.Ident) bool {
		field, ok := m.pass.Parent(use).(*ast.SelectorExpr)
		return ok && field.Sel.Name == "Valid"
	}
	if f == nil || v == nil || v.Kind() != types.LocalVar || !m.number.Valuer || m.Arg > 0 || m.Places > 0 || scan.Arg >= 0 {
		return nil
	}
	scanExpr := m.pass.Syntax(scan)
	for _, use := range f.Uses(v) {
		switch {
		case use == name, asksValid(use), scanExpr.Pos() < use.Pos() && use.End() < scanExpr.End():
		case f.IsWritten(use) || syntax.Kind(v.Type()) != types.Float64 || !syntax.HasMethod(number, "InexactFloat64"):
			return nil
		default:
			f.Wrap(use, "$0.InexactFloat64()")
		}
	}
	spec, _ := f.Parent(f.Definition(v)).(*ast.ValueSpec)
	if spec == nil || len(spec.Names) != 1 || len(spec.Values) > 0 {
		return nil
	}
	f.Doubt("a column that is no number gives another error")
	f.Replace(spec.Type, f.TypeName(spec.Pos(), number))
	f.Rewrite(m.expr, template, fix.Args(fix.Expr(name)))
	return f
}

// considerFilled is for a big number that a decoder such as gocty puts into a float, which is then printed or made an integer.
func considerFilled(p *report.Pass, scan *flow.Call, float ssa.Value, uses flow.Uses) {
	form := p.Paths.FormOf(syntax.Deref(float.Type()))
	for _, use := range uses {
		user, _ := p.At(use.Pos()).(*ast.CallExpr)
		if user == nil || use.Remote || use.Index >= len(user.Args) || !syntax.Is(p.Info.TypeOf(user.Args[use.Index]), types.IsFloat) {
			continue
		}
		rounded := evaluate.NewInput(evaluate.Form{}, p.Bounds.Trusted(use.Value, use.Instr)).To(form)
		loss := evidence.Loss{Node: user.Args[use.Index], Step: scan.Instr, Number: float, Term: rounded, Uses: flow.Uses{use}}
		loss.Witness = rounded.Witness(evaluate.Search{OnlyWhole: true})
		p.Consider(report.Candidate{
			Kind: filledKind, Loss: loss, What: fmt.Sprintf("%s keeps only %d bits in %s", scan.Func.Name(), form.Bits, syntax.Quote(user.Args[use.Index])),
			Fixes: report.One(func() *fix.Fix {
				f := p.Edit.New("Refuse numbers that the float may have rounded", nil)
				f.Guard(f.Inexact(user.Args[use.Index], form == evaluate.Float32))
				f.Judged(evaluate.Judge(rounded, rounded.Refusing(evaluate.Gapless, form), loss.Witness))
				return f
			}),
		})
	}
}

var filledKind = &evidence.Kind{Name: "narrowed"}
