package intwidth

// 64-bit integers are compared, sorted or used as keys after they have become floats:
//
//	float64(a) < float64(b)  ->  a < b
//
//	case int64:
//		return float64(v), nil  ->  if v <= -1<<53 || v >= 1<<53 { return 0, fmt.Errorf(...) }; ...

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var comparedKind = &evidence.Kind{Name: "compared", Standing: evidence.StrictOnly, Signals: []*evidence.Signal{evidence.OwnText}}

func comparedIntegers(p *report.Pass) {
	for instr := range p.Converting(func(c syntax.Conversion) bool {
		isWide := syntax.Is(c.From, types.IsInteger) && !p.Bounds.OfType(c.From).Within(interval.Float64)
		return isWide && syntax.Is(c.To, types.IsFloat) && mayBeCompared(p, c)
	}) {
		considerCompared(p, instr)
	}
	for call := range p.CallsTo(func(fn *types.Func) bool { return candidates.RoundsIntegers(p.Package, fn) }) {
		if call.Result(0) != nil && p.Syntax(call) != nil {
			considerComparedResult(p, call)
		}
	}
}

// considerComparedResult reports at the call, where the conversion is in a helper of another package.
func considerComparedResult(p *report.Pass, call *flow.Call) {
	isRounded := func(v ssa.Value) bool {
		return slices.ContainsFunc(p.Origins(v, flow.Back{}), func(origin ssa.Value) bool {
			other, _ := p.CallOf(origin)
			return other != nil && other.Func != nil && candidates.RoundsIntegers(p.Package, other.Func)
		})
	}
	rounding := func() *evaluate.Term { return evaluate.NewInput(evaluate.Int64, interval.All).To(evaluate.Float64) }
	trail := &paths.Trail{From: call.Instr, Start: rounding(), Partial: true}
	for _, use := range p.Trace(call.Result(0), flow.Query{}).With(flow.Compared | flow.Keyed) {
		if p.IsFromField(use.Value) || p.Bounds.Trusted(use.Value, use.Instr).Within(interval.Float64) {
			continue
		}
		x, y := use.Sides()
		isPair := x != nil && p.Same(x) != p.Same(y) && isRounded(x) && isRounded(y)
		if use.Is(flow.Keyed) && !types.IsInterface(use.Value.Type()) || isPair && !comparesIntegersToo(p, use.Instr.Parent(), !isEquality(use.Instr), 1) {
			trail.Paths = append(trail.Paths, paths.Path{Use: use, Start: trail.Start, Term: trail.Start.Then(evaluate.Compare, evaluate.Form{}, rounding())})
		}
	}
	helper := &parsedFloat{p, call, trail}
	helper.considerAtParse(comparedKind, " rounds long integers that are then compared", func(paths.Path) bool { return true })
}

// mayBeCompared leaves out, by their syntax, the many conversions that go into arithmetic, a metric or a format.
func mayBeCompared(p *report.Pass, c syntax.Conversion) bool {
	if inner, ok := ast.Unparen(c.Args[0]).(*ast.CallExpr); ok {
		if _, isLength := p.Info.Uses[syntax.Name(inner.Fun)].(*types.Builtin); isLength {
			return false
		}
	}
	switch parent, _ := p.Context(c.CallExpr); parent := parent.(type) {
	case *ast.BinaryExpr:
		return flow.IsComparison(parent.Op)
	case *ast.CallExpr:
		fn, ok := p.Info.Uses[syntax.Name(parent.Fun)].(*types.Func)
		return ok && p.Row(fn).Op.Compares()
	case *ast.AssignStmt:
		return isFromUntyped(p, c.Args[0]) || syntax.Is64(c.From) && parent.Tok == token.DEFINE
	case *ast.ReturnStmt, *ast.IndexExpr:
		return true
	}
	return false
}

// isComparedAlike reports whether a path makes a key of its float, or compares it with one that was an integer or text as well.
func isComparedAlike(p *report.Pass, path paths.Path) bool {
	// A float that is kept in a field, like a score or the bound of a bucket, is the program's own kind of number.
	if !path.Is(flow.Keyed|flow.Compared) || p.IsFromField(path.Value) {
		return false
	}
	if path.Is(flow.Keyed) {
		return path.IsDirect() && !types.IsInterface(path.Value.Type())
	}
	if path.Term.Op != evaluate.Compare || comparesIntegersToo(p, path.Instr.Parent(), !isEquality(path.Instr), 1) {
		return false
	}
	for _, side := range path.Term.Args {
		for side = side.Unguarded(); side.Op == evaluate.Convert && side.Args[0].Form.Kind == evaluate.Float; {
			side = side.Args[0].Unguarded()
		}
		wasInteger := side.Op == evaluate.Convert && side.Form.Kind == evaluate.Float && side.Args[0].Form.Kind == evaluate.Integer
		if !wasInteger && side.Op != evaluate.Parse || side.Args[0].Unguarded().Op != evaluate.Input {
			return false
		}
	}
	return true
}

// comparesIntegersToo reports whether a function, or one that it calls, compares two untyped integers as integers.
// The floats then serve only for mixed pairs, or for a first order. With orders, a test for equality does not count.
func comparesIntegersToo(p *report.Pass, fn *ssa.Function, orders bool, depth int) bool {
	isTakenOut := func(v ssa.Value) bool {
		_, isResult := v.(*ssa.Call)
		_, isPart := v.(*ssa.Extract)
		return syntax.Is64(v.Type()) && (isResult || isPart)
	}
	for op := range p.Operations(fn) {
		if flow.IsComparison(op.Op) && !(orders && isEquality(op)) && isTakenOut(op.X) && isTakenOut(op.Y) {
			return true
		}
	}
	for _, call := range p.CallsIn(fn) {
		if depth > 0 && call.Func != nil && p.Body(call.Func) != nil && comparesIntegersToo(p, p.Body(call.Func), orders, depth-1) {
			return true
		}
	}
	return false
}

func isEquality(instr ssa.Instruction) bool {
	op, ok := instr.(*ssa.BinOp)
	return ok && (op.Op == token.EQL || op.Op == token.NEQ)
}

func considerCompared(p *report.Pass, instr ssa.Instruction) {
	conversion := p.ConversionAt(instr)
	if p.Bounds.Trusted(bounds.Converted(instr.(ssa.Value)), instr).Within(interval.Float64) {
		return
	}
	trail := p.Paths.Follow(paths.Route{From: instr})
	loss := report.Examine(conversion, trail, report.Question{Matters: func(path paths.Path) bool { return isComparedAlike(p, path) }, OnlyWhole: true})
	pair := comparedPair(p, conversion)
	if len(loss.Uses) == 0 || pair != nil && ast.Unparen(pair.Y) == conversion {
		return
	}
	direct := report.Remedy{
		Path: func(path paths.Path) *evaluate.Term {
			if pair == nil {
				return path.Term
			}
			return path.Term.Args[0].Unguarded().Args[0].Then(evaluate.Compare, evaluate.Form{}, path.Term.Args[1].Unguarded().Args[0])
		},
		Write: func() *fix.Fix {
			if pair == nil {
				return nil
			}
			f := p.Edit.New("Compare the integers themselves", nil)
			f.Rewrite(pair, "$0 "+pair.Op.String()+" $1", fix.Args(fix.Expr(p.Conversion(pair.X)), fix.Expr(p.Conversion(pair.Y))))
			return f
		},
	}
	p.Consider(report.Candidate{
		Kind: comparedKind, Loss: loss, What: syntax.Quote(conversion) + " rounds long integers that are then compared",
		Fixes: report.One(func() *fix.Fix { return report.Choose(trail, loss, direct, refuseLongInteger(p, conversion)) }),
	})
}

// comparedPair returns the comparison of a conversion with another of the same type of integer, or nil.
func comparedPair(p *report.Pass, conversion *ast.CallExpr) *ast.BinaryExpr {
	parent, _ := p.Context(conversion)
	pair, ok := parent.(*ast.BinaryExpr)
	if !ok || p.Conversion(pair.X) == nil || p.Conversion(pair.Y) == nil {
		return nil
	}
	if !types.Identical(p.Info.TypeOf(p.Conversion(pair.X)), p.Info.TypeOf(p.Conversion(pair.Y))) {
		return nil
	}
	return pair
}

// refuseLongInteger refuses an integer at the start of a path, before it becomes a float.
func refuseLongInteger(p *report.Pass, conversion *ast.CallExpr) report.Remedy {
	return report.Remedy{
		Path: report.AtStart(func(float *evaluate.Term) *evaluate.Term { return float.Refusing(evaluate.Gapless, float.Form) }),
		Write: func() *fix.Fix {
			f := p.Edit.New("Refuse integers that the float would round", nil)
			f.Guard(f.Inexact(conversion.Args[0], syntax.Kind(p.Info.TypeOf(conversion)) == types.Float32))
			return f
		},
	}
}
