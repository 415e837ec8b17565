package flow

import (
	"go/ast"
	"go/types"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// Exits reports whether a call to fn never returns.
func (p *Package) Exits(fn *types.Func) bool {
	exits, known := p.exits[fn]
	if !known {
		p.exits[fn] = false
		if decl := p.Declaring(fn); decl != nil {
			exits = p.endsInExit(decl.Node.(*ast.FuncDecl).Body)
		} else {
			exits = p.Row(fn).Has(model.Exits) || p.Summary(fn).Exits || !p.IsOwn(fn.Pkg()) && model.ExitsByConvention(fn)
		}
		p.exits[fn] = exits
	}
	return exits
}

func (p *Package) endsInExit(body *ast.BlockStmt) bool {
	if len(body.List) == 0 {
		return false
	}
	last, ok := body.List[len(body.List)-1].(*ast.ExprStmt)
	if !ok {
		return false
	}
	call, ok := last.X.(*ast.CallExpr)
	if !ok {
		return false
	}
	switch callee := p.Info.Uses[syntax.Name(call.Fun)].(type) {
	case *types.Builtin:
		ok = callee.Name() == "panic"
	case *types.Func:
		ok = p.Exits(callee.Origin())
	default:
		return false
	}
	if ok {
		for n := range ast.Preorder(body) {
			if _, returns := n.(*ast.ReturnStmt); returns {
				return false
			}
		}
	}
	return ok
}
