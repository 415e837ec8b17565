package intwidth

// A product wraps in a machine integer, on its way into a number that could hold it:
//
//	big.NewInt(coins * 1e18)  ->  new(big.Int).Mul(big.NewInt(coins), big.NewInt(1e18))

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var bigProductKind = &evidence.Kind{Name: productKind.Name, Signals: []*evidence.Signal{evidence.Measure, evidence.Amount}}

func productsIntoBig(p *report.Pass) {
	multiplies := func(fn *types.Func) bool { return fn.Pkg() != p.Types && p.Row(fn).FromProduct != "" }
	decls := map[*syntax.Decl]bool{}
	for _, fn := range p.Funcs {
		if !multiplies(fn) {
			continue
		}
		for _, decl := range p.Mentioning(fn) {
			for _, name := range p.UsesIn(decl, fn) {
				decls[decl] = decls[decl] || productIn(p, syntax.Ancestor[*ast.CallExpr](p.Index, name)) != nil && !syntax.UsesCgo(decl.File)
			}
		}
	}
	for call := range p.CallsAmong(decls, multiplies) {
		expr, args := p.Operands(call)
		if product, ok := call.Operand().(*ssa.BinOp); ok && args != nil && productIn(p, expr) != nil {
			considerBigProduct(p, call, product)
		}
	}
}

// productIn returns the product that is the only argument of a call, unless it is constant. The call may be nil.
func productIn(p *report.Pass, call *ast.CallExpr) *ast.BinaryExpr {
	if call == nil || len(call.Args) != 1 {
		return nil
	}
	if product, ok := ast.Unparen(call.Args[0]).(*ast.BinaryExpr); ok && product.Op == token.MUL && p.Info.Types[product].Value == nil {
		return product
	}
	return nil
}

func considerBigProduct(p *report.Pass, call *flow.Call, product *ssa.BinOp) {
	expr, args := p.Operands(call)
	factors, term := productIn(p, expr), p.Paths.Making(product, nil)
	if term.Op != evaluate.Mul {
		return
	}
	// With a small constant, only a number that is near the limit already wraps.
	const leastUnit = 1_000_000
	for _, factor := range term.Args {
		if unit := factor.Constant(); unit != nil && unit.Num().IsInt64() && unit.Num().Int64() < leastUnit {
			return
		}
	}
	number := call.Result(0)
	if call.InPlace {
		number = p.Same(call.Args[0])
	}
	loss := evidence.Loss{Node: factors, Step: product, Term: term, Witness: term.Witness(evaluate.Search{Suspect: term})}
	loss.Uses = p.Trace(number, flow.Query{Local: true}).Where(func(use flow.Use) bool { return use.Call != call && use.Is(^flow.Harmless) })
	p.Consider(report.Candidate{
		Kind: bigProductKind, Loss: loss, What: syntax.Quote(factors) + " wraps before " + call.Func.Name() + " sees it",
		Fixes: report.One(func() *fix.Fix {
			f, operands := p.Edit.New("Multiply the big numbers", call.Func.Pkg()), fix.Args(fix.Expr(factors.X), fix.Expr(factors.Y))
			operands['r'] = args[0]
			f.Rewrite(expr, call.FromProduct, operands)
			f.Judged(evaluate.Judge(term, term.Args[0].Then(evaluate.Mul, evaluate.Form{Kind: evaluate.BigInt}, term.Args[1]), loss.Witness))
			return f
		}),
	})
}
