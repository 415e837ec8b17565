// A JWT parser that is made without NewParser keeps numbers by a field, or in version 5 by being made anew:
//
//	(&jwt.Parser{UseJSONNumber: true}).ParseUnverified(text, claims)
//	jwt.NewParser(jwt.WithJSONNumber()).ParseUnverified(text, claims)

package jsonnumber

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

const exactParser = "@lib.NewParser(@lib.WithJSONNumber())"

// configureParser rewrites new(jwt.Parser), a literal or a variable, and reports whether it could.
func configureParser(p *report.Pass, f *fix.Fix, parser ssa.Value) bool {
	field, _, _ := types.LookupFieldOrMethod(parser.Type(), true, nil, "UseJSONNumber")
	hasField := field != nil
	switch node := p.At(parser.Pos()).(type) {
	case *ast.CallExpr:
		if hasField {
			f.Rewrite(node, "(&@lib.Parser{UseJSONNumber: true})", nil)
		} else {
			f.Rewrite(node, exactParser, nil)
		}
	case *ast.CompositeLit:
		switch address, isAddress := p.Parent(node).(*ast.UnaryExpr); {
		case len(node.Elts) > 0:
			f.Append(node.Elts[len(node.Elts)-1], "UseJSONNumber: true")
		case hasField:
			f.Insert(node.Rbrace, "UseJSONNumber: true")
		case isAddress:
			f.Rewrite(address, exactParser, nil)
		default:
			f.Rewrite(node, "*"+exactParser, nil)
		}
	default:
		name, statement := declarationOf(p, parser)
		if statement == nil {
			return false
		} else if hasField {
			f.After(statement, name+".UseJSONNumber = true")
		} else {
			f.After(statement, name+" = *"+f.Expand(statement.End(), exactParser, nil))
		}
	}
	return true
}

// declarationOf returns the name of a local variable, and the statement in a list that declares it, or nil.
func declarationOf(p *report.Pass, variable ssa.Value) (string, ast.Stmt) {
	if decl := p.Enclosing(variable.Pos()); decl != nil {
		for n := range ast.Preorder(decl.Node) {
			if name, ok := n.(*ast.Ident); ok && name.Pos() == variable.Pos() {
				if statement := syntax.Ancestor[ast.Stmt](p.Index, name); statement != nil && p.Edit.InList(statement) {
					return name.Name, statement
				}
			}
		}
	}
	return "", nil
}
