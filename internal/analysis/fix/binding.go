package fix

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// A Binding is a local variable that one statement sets to the first result of an expression.
type Binding struct {
	Stmt  ast.Node // an *ast.AssignStmt with := or an *ast.ValueSpec without a type
	Names []ast.Expr
	Value ast.Expr
	Uses  []*ast.Ident
}

// Binding returns the variable that value initializes, unless it is set again or there is none.
func (e *Editor) Binding(value ast.Expr) *Binding {
	parent, child := e.Context(value)
	b := &Binding{Stmt: parent, Value: child.(ast.Expr)}
	switch parent := parent.(type) {
	case *ast.AssignStmt:
		if parent.Tok != token.DEFINE || len(parent.Rhs) != 1 {
			return nil
		}
		b.Names = parent.Lhs
	case *ast.ValueSpec:
		if parent.Type != nil || len(parent.Values) != 1 || e.Parent(parent) == nil {
			return nil
		}
		for _, name := range parent.Names {
			b.Names = append(b.Names, name)
		}
	default:
		return nil
	}
	v := e.Info.Defs[b.Names[0].(*ast.Ident)]
	if v == nil {
		return nil
	}
	if b.Uses = e.Uses(v); slices.ContainsFunc(b.Uses, func(id *ast.Ident) bool { return e.IsWritten(id) }) {
		return nil
	}
	return b
}

// IsSingle reports whether the binding's other results are dropped.
func (b *Binding) IsSingle() bool {
	return !slices.ContainsFunc(b.Names[1:], func(name ast.Expr) bool { return name.(*ast.Ident).Name != "_" })
}

// Rebind gives the variable a new value, which has so many results.
func (f *Fix) Rebind(b *Binding, results int, template string, operands Operands) {
	if len(b.Names) != results {
		f.replace(b.Names[0].End(), b.Names[len(b.Names)-1].End(), strings.Repeat(", _", results-1))
	}
	f.Rewrite(b.Value, template, operands)
}

// CanInline reports whether the binding can go, with operand taking the place of its only use.
// The statements between may be the others that are to go.
func (e *Editor) CanInline(b *Binding, operand ast.Expr, others ...*Binding) bool {
	statement, ok := b.Stmt.(*ast.AssignStmt)
	if !ok || len(b.Uses) != 1 || !b.IsSingle() || e.Statement(statement) != statement || !e.IsStable(operand) {
		return false
	}
	user := e.Statement(b.Uses[0])
	if user == nil || e.Parent(user) != e.Parent(statement) || e.effectBefore(user, b.Uses[0].Pos()) {
		return false
	}
	var list []ast.Stmt
	switch parent := e.Parent(user).(type) {
	case *ast.BlockStmt:
		list = parent.List
	case *ast.CaseClause:
		list = parent.Body
	default:
		return false
	}
	place := func(s ast.Stmt) int {
		i, _ := slices.BinarySearchFunc(list, s.Pos(), func(s ast.Stmt, pos token.Pos) int { return int(s.Pos() - pos) })
		return i
	}
	return !slices.ContainsFunc(list[place(statement)+1:place(user)], func(between ast.Stmt) bool {
		return !slices.ContainsFunc(others, func(other *Binding) bool { return other != nil && other.Stmt == between })
	})
}
