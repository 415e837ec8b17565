package boolstring

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

// wordBranches lists the if statements or the cases, in one list or chain, that test for the words.
func wordBranches(p *report.Pass, test token.Pos) []ast.Node {
	var branches []ast.Node
	var innermost ast.Node
	isBranch := func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.IfStmt:
			return testsWord(p, n.Cond)
		case *ast.CaseClause:
			return len(n.List) > 0 && !slices.ContainsFunc(n.List, func(e ast.Expr) bool { return !testsWord(p, e) })
		}
		return false
	}
	for n := range ast.Preorder(p.Enclosing(test).Node) {
		if isBranch(n) && n.Pos() <= test && test < n.End() {
			innermost = n
		}
	}
	if innermost == nil {
		return nil
	}
	outer := p.Parent(innermost)
	for isBranch(outer) {
		outer = p.Parent(outer)
	}
	ast.Inspect(outer, func(n ast.Node) bool {
		if isBranch(n) {
			branches = append(branches, n)
		}
		return n == outer || isBranch(n)
	})
	return branches
}

func testsWord(p *report.Pass, e ast.Expr) bool {
	if compare, ok := e.(*ast.BinaryExpr); ok && compare.Op == token.NEQ {
		return false
	}
	for n := range ast.Preorder(e) {
		if inner, ok := n.(ast.Expr); ok {
			value := p.Info.Types[inner].Value
			if value != nil && slices.Contains([]string{`"true"`, `"false"`}, strings.ToLower(value.ExactString())) {
				return true
			}
		}
	}
	return false
}

func dropBranches(p *report.Pass, branches []ast.Node) *fix.Fix {
	f := p.Edit.New("Keep the text as text", nil)
	f.Doubt(`code that expects a bool gets the string "true"`)
	if clause, ok := branches[0].(*ast.CaseClause); ok {
		body := p.Parent(clause).(*ast.BlockStmt)
		rest := slices.DeleteFunc(slices.Clone(body.List), func(s ast.Stmt) bool { return slices.Contains(branches, ast.Node(s)) })
		whole := p.Parent(body).(*ast.SwitchStmt)
		switch {
		case len(rest) == 0 && whole.Init == nil:
			f.Unwrap(whole, nil)
		case len(rest) == 1 && rest[0].(*ast.CaseClause).List == nil && whole.Init == nil:
			f.Unwrap(whole, rest[0].(*ast.CaseClause).Body)
		default:
			for _, branch := range branches {
				f.Delete(branch)
			}
		}
		return f
	}
	for _, branch := range branches {
		first := branch.(*ast.IfStmt)
		if slices.Contains(branches, p.Parent(first)) {
			continue
		}
		rest := first.Else
		for slices.Contains(branches, ast.Node(rest)) {
			rest = rest.(*ast.IfStmt).Else
		}
		var kept []ast.Stmt
		if block, ok := rest.(*ast.BlockStmt); ok {
			kept = block.List
		} else if rest != nil {
			kept = []ast.Stmt{rest}
		}
		if first.Init != nil && len(kept) > 0 {
			kept = append([]ast.Stmt{first.Init}, kept...)
		}
		f.Unwrap(first, kept)
	}
	return f
}
