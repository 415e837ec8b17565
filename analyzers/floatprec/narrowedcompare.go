package floatprec

// Where two floats are only compared with each other, the numbers are compared instead:
//
//	f, _ := a.Float64()
//	g, _ := b.Float64()
//	return f < g           ->  return a.Cmp(b) < 0

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

type comparison struct {
	node     ast.Expr
	template string
	x, y     ast.Expr
}

// comparisons lists those of the two floats with each other, or nothing if either has another use.
func (n *narrowing) comparisons(other *narrowing) (all []comparison) {
	p, mine, theirs := n.pass, n.occurrences(), other.occurrences()
	if other.Call == n.Call || len(mine) != len(theirs) || n.number.Cmp == "" || !types.Identical(n.Args[0].Type(), other.Args[0].Type()) {
		return nil
	}
	for _, occurrence := range mine {
		var c comparison
		switch parent, _ := p.Context(occurrence); parent := parent.(type) {
		case *ast.BinaryExpr:
			if flow.IsComparison(parent.Op) {
				c = comparison{parent, n.number.Cmp + " " + parent.Op.String() + " 0", parent.X, parent.Y}
			}
		case *ast.CallExpr:
			if fn, ok := p.Info.Uses[syntax.Name(parent.Fun)].(*types.Func); ok && p.Row(fn).Op == model.Cmp && len(parent.Args) == 2 {
				c = comparison{parent, n.number.Cmp, parent.Args[0], parent.Args[1]}
			}
		}
		if c.node == nil || !slices.Contains(theirs, ast.Unparen(c.x)) && !slices.Contains(theirs, ast.Unparen(c.y)) {
			return nil
		}
		all = append(all, c)
	}
	return all
}

func (n *narrowing) toComparison(other *narrowing) *fix.Fix {
	if other == nil || n.comparisons(other) == nil {
		return nil
	}
	f := n.pass.Edit.New("Compare the numbers themselves", n.Func.Pkg())
	if n.number.Binary {
		f.Doubt("0.1 at one precision no longer equals 0.1 at another")
	}
	canInline := func(side *narrowing) bool {
		return side.binding == nil || f.CanInline(side.binding, side.operand.Expr, n.binding, other.binding)
	}
	inline := canInline(n) && canInline(other)
	operands := map[ast.Expr]fix.Operand{}
	for _, side := range []*narrowing{n, other} {
		for _, occurrence := range side.occurrences() {
			if operands[occurrence] = fix.Expr(occurrence); inline || side.binding == nil {
				operands[occurrence] = side.operand
			}
		}
		switch {
		case side.binding == nil:
		case inline:
			f.Delete(side.binding.Stmt)
		default:
			// The float was a snapshot, and the number may change.
			f.Rebind(side.binding, 1, n.number.Copy, fix.Args(side.operand))
		}
	}
	for _, c := range n.comparisons(other) {
		f.Rewrite(c.node, c.template, fix.Args(operands[ast.Unparen(c.x)], operands[ast.Unparen(c.y)]))
	}
	return f
}
