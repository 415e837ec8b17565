package floatprec

// Text is parsed into a big.Float at the default of 64 bits, or at any precision and then scaled and cut:
//
//	new(big.Float).SetString(s)            ->  new(big.Float).SetPrec(512).SetString(s)
//	big.ParseFloat(s, 10, 0, mode)         ->  big.ParseFloat(s, 10, 512, mode)
//	big.ParseFloat(s, 10, 127, mode) * 100 ->  big.ParseFloat(s, 10, 512, big.AwayFromZero) * 100

import (
	"go/ast"
	"go/token"
	"math/big"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var parsedKind = &evidence.Kind{Name: "parsed", Signals: []*evidence.Signal{evidence.Measure, evidence.Ratio, evidence.OwnText}}

func parses(p *report.Pass) {
	for call := range p.Calls(model.ParsesInto | model.Makes64) {
		if expr := p.Syntax(call); expr == nil || call.Instr.Value() == nil {
			continue
		}
		if call.Has(model.Makes64) {
			precision, known := flow.Int(call.Args[call.Bits])
			considerParse(p, call, paths.Route{From: call.Instr}, call.Bits == 0 || known && precision == 0)
			continue
		}
		for _, target := range parseTargets(p, call) {
			isDefault := candidates.IsFresh(p.Package, target.value, call) || spareFloat(p, target.value, call) != nil
			considerParse(p, call, paths.Route{From: call.Instr, Number: target.value}, isDefault)
		}
	}
}

func considerParse(p *report.Pass, call *flow.Call, route paths.Route, isDefault bool) {
	if route.Number != nil && isDefault {
		route.Given = map[ssa.Value]*evaluate.Term{p.Same(route.Number): evaluate.NewLiteral(new(big.Rat), evaluate.Form{})}
	}
	trail, expr := p.Paths.Follow(route), p.Syntax(call)
	c := report.Candidate{Kind: parsedKind, What: call.Func.Name() + " reads a big.Float at 64 bits by default"}
	question := report.Question{Matters: func(path paths.Path) bool { return needsDigits(path) && !isTestedForZero(p, path) }}
	if !isDefault {
		if len(trail.Start.Args) == 0 || trail.Start.Args[0].Op != evaluate.Input {
			return
		}
		c.Kind, c.What = scaledTextKind, call.Func.Name()+" rounds a decimal fraction to binary, at any precision"
		question = report.Question{Matters: showsError, InRange: true, OnlyEveryday: true}
	}
	c.Loss = report.Examine(expr, trail, question)
	if call.Bits > 0 && isDefault && choosesElsewhere(p, call) {
		c.Checked = "the function also parses at a precision that it works out"
	}
	c.Fixes = report.One(func() *fix.Fix { return report.Choose(trail, c.Loss, widenings(p, trail)...) })
	if isDefault || len(c.Uses) > 0 {
		p.Consider(c)
	}
}

var scaledTextKind = &evidence.Kind{Name: "scaled", Signals: []*evidence.Signal{evidence.Measure, evidence.Ratio}}

// isTestedForZero reports whether a path ends in an integer that is only compared with zero.
func isTestedForZero(p *report.Pass, path paths.Path) bool {
	return path.How == flow.MadeInteger && path.Call != nil && p.IsTestedForZero(path.Call.Result(0))
}

func choosesElsewhere(p *report.Pass, call *flow.Call) bool {
	return slices.ContainsFunc(p.CallsIn(call.Instr.Parent()), func(other *flow.Call) bool {
		return other.Func == call.Func && flow.Constant(other.Args[call.Bits]) == nil
	})
}

// A target is a big.Float that a call parses into, and its place among the call's operands.
type target struct {
	value ssa.Value
	index int
}

func parseTargets(p *report.Pass, call *flow.Call) (targets []target) {
	for index, value := range p.Targets(call) {
		if number, _ := model.NumberOf(value.Type()); number.Binary {
			targets = append(targets, target{value, index})
		}
	}
	return targets
}

// spareFloat returns the new(big.Float) that stands in where the code is given no other, or nil.
func spareFloat(p *report.Pass, float ssa.Value, parse *flow.Call) ast.Expr {
	if merged, ok := float.(*ssa.Phi); ok {
		for _, edge := range merged.Edges {
			made, isCall := p.At(edge.Pos()).(*ast.CallExpr)
			if _, isNew := edge.(*ssa.Alloc); isNew && isCall && candidates.IsFresh(p.Package, edge, parse) {
				return made
			}
		}
	}
	return nil
}

// parseEntry gives a parse 512 bits. Its mode stays with the number, and so rounds the products that it receives as well.
func (w widening) parseEntry(call *flow.Call, expr *ast.CallExpr, args []fix.Operand) *entry {
	keepsMode := w.mode == big.ToNearestEven && !(w.settles && call.Bits > 0)
	e := &entry{term: func(step *evaluate.Term) *evaluate.Term {
		mode := step.BigFloatForm().Mode
		if step.Form, step.Into = w.form(), nil; keepsMode {
			step.Form.Mode = mode
		}
		return step
	}}
	switch {
	case call.Has(model.Makes64) && call.Bits == 0:
		number, _ := model.NumberOf(call.Args[0].Type())
		e.write = func(f *fix.Fix) {
			f.Rewrite(expr, f.Use(expr.Pos(), w.floatFromText())+"("+number.Text+")", fix.Args(args...))
		}
	case call.Has(model.Makes64):
		e.write = func(f *fix.Fix) {
			if precision, known := flow.Int(call.Args[call.Bits]); known && precision < wideBits {
				f.Replace(args[call.Bits].Expr, "512")
			}
			if mode, known := flow.Int(call.Args[call.Bits+1]); !keepsMode && (!known || big.RoundingMode(mode) != w.mode) {
				f.Rewrite(args[call.Bits+1].Expr, "@big."+w.mode.String(), nil)
			}
		}
	case expr.Ellipsis.IsValid():
		return nil
	default:
		e.write = func(f *fix.Fix) { w.widenTargets(f, call, args) }
	}
	return e
}

func (w widening) widenTargets(f *fix.Fix, call *flow.Call, args []fix.Operand) {
	for _, target := range parseTargets(w.pass, call) {
		replaced, number := args[target.index].Expr, args[target.index]
		if address, ok := number.Expr.(*ast.UnaryExpr); ok && address.Op == token.AND && syntax.Name(address.X) != nil {
			number.Expr = address.X
		}
		if spare := spareFloat(w.pass, target.value, call); spare != nil {
			// The precision of a float that the code is given is not ours to choose.
			replaced, number = spare, fix.Expr(spare)
		}
		template := "$0"
		// A precision that the code has chosen is an entry of its own.
		if w.pass.Paths.Value(target.value, call.Instr).Unguarded().Op != evaluate.Convert {
			template += ".SetPrec(512)"
		}
		if w.mode != big.ToNearestEven {
			template += ".SetMode(@big.AwayFromZero)"
		}
		if template != "$0" {
			f.Rewrite(replaced, template, fix.Args(number))
		}
	}
}
