package intwidth

// An integer changes its sign, though it is not read from text:
//
//	big.NewInt(int64(u))             ->  new(big.Int).SetUint64(u)
//
//	case int64: return uint64(v), nil  ->  case int64: if v < 0 { return 0, fmt.Errorf(...) }; ...

import (
	"go/ast"
	"go/types"
	"math"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var (
	intoBigKind = &evidence.Kind{Name: "sign", Signals: []*evidence.Signal{evidence.Amount, evidence.Waived}}
	untypedKind = &evidence.Kind{Name: "sign", Signals: []*evidence.Signal{evidence.Converter, evidence.Waived}}
)

func signs(p *report.Pass) {
	for instr := range p.Converting(func(c syntax.Conversion) bool {
		return isUnsigned64(c.From) && syntax.Kind(c.To) == types.Int64 && unsignedTaker(p, c.CallExpr) != nil
	}) {
		considerIntoBig(p, conversionCut(p, instr))
	}
	for instr := range p.Converting(func(c syntax.Conversion) bool {
		isSigned := syntax.Is(c.From, types.IsInteger) && !syntax.Is(c.From, types.IsUnsigned)
		return isSigned && syntax.Is(c.To, types.IsUnsigned) && isFromUntyped(p, c.Args[0])
	}) {
		considerUntyped(p, conversionCut(p, instr))
	}
}

func isUnsigned64(t types.Type) bool {
	return syntax.Kind(t) == types.Uint64 || syntax.Kind(t) == types.Uint
}

// unsignedTaker returns the function that a conversion is given to, if the model has its counterpart for a uint64.
func unsignedTaker(p *report.Pass, conversion *ast.CallExpr) *types.Func {
	parent, _ := p.Context(conversion)
	call, ok := parent.(*ast.CallExpr)
	if !ok || len(call.Args) != 1 {
		return nil
	}
	if fn, ok := p.Info.Uses[syntax.Name(call.Fun)].(*types.Func); ok && p.Row(fn).FromUint != "" && fn.Pkg() != p.Types {
		return fn
	}
	return nil
}

func considerIntoBig(p *report.Pass, c *cut) {
	// A sum or a counter is as large as what it is made of.
	term := p.Paths.Making(c.instr, nil)
	taker := unsignedTaker(p, c.node)
	parent, _ := p.Context(c.node)
	loss := evidence.Loss{Node: c.node, Step: c.instr, Number: c.value, Term: term, Witness: term.Witness(evaluate.Search{Suspect: term})}
	loss.Uses = keptUses(p, c.instr.(ssa.Value))
	p.Consider(report.Candidate{
		Kind: intoBigKind, Loss: loss, What: syntax.Quote(c.node) + " makes a large unsigned number negative",
		Fixes: report.One(func() *fix.Fix {
			f := p.Edit.New("Make the number from the unsigned integer", taker.Pkg())
			operands := fix.Args(f.As(c.operand, types.Uint64))
			operands['r'] = f.Arguments(parent.(*ast.CallExpr), taker)[0]
			f.Rewrite(parent, p.Row(taker).FromUint, operands)
			f.Judged(evaluate.Judge(term, term.Args[0], loss.Witness))
			return f
		}),
	})
}

// isFromUntyped reports whether an integer is taken out of an interface, by an assertion, a type switch or reflection.
func isFromUntyped(p *report.Pass, integer ast.Expr) bool {
	switch integer := ast.Unparen(integer).(type) {
	case *ast.TypeAssertExpr:
		return true
	case *ast.CallExpr:
		fn, ok := p.Info.Uses[syntax.Name(integer.Fun)].(*types.Func)
		return ok && fn.FullName() == "(reflect.Value).Int"
	case *ast.Ident:
		v, ok := p.Info.Uses[integer].(*types.Var)
		if !ok || v.Kind() != types.LocalVar {
			return false
		}
		// The variable of a type switch is declared anew in each case, and has no name of its own.
		name := p.Definition(v)
		if name == nil {
			return true
		}
		assign, ok := p.Parent(name).(*ast.AssignStmt)
		return ok && assign.Lhs[0] == name && assign.Rhs[0].End() < integer.Pos() && isFromUntyped(p, assign.Rhs[0])
	}
	return false
}

func considerUntyped(p *report.Pass, c *cut) {
	c.bounds = p.Bounds.Trusted(c.value, c.instr)
	if c.bounds.IsEmpty() || c.bounds.Lo.Sign() >= 0 {
		return
	}
	loss := c.loss()
	loss.Term, loss.Witness = overflow(p, c.bounds.Meet(interval.Of(math.MinInt64, -1)), c.to)
	// An encoder or a hash takes the bits as they are. A conversion gives them out as a number.
	loss.Uses = loss.Uses.Where(func(use flow.Use) bool {
		isHandedOut := use.Is(flow.Returned|flow.Stored) && !use.Remote || use.Call != nil && use.Call.Has(model.Wraps)
		return isHandedOut && !isComputed(p, use.Value)
	})
	p.Consider(report.Candidate{
		Kind: untypedKind, Loss: loss, Checked: c.checked(), What: syntax.Quote(c.node) + " makes a negative number of any type unsigned",
		Fixes: report.One(func() *fix.Fix { return c.rangeCheck(loss) }),
	})
}

func isComputed(p *report.Pass, v ssa.Value) bool {
	_, is := p.Same(v).(*ssa.BinOp)
	return is
}
