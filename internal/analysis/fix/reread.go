package fix

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// MeansTheSame reports whether an expression can be written again at another pos in its function, with the same value.
// It can if it is made of constants and local variables that nothing writes in between. Any call may change a field or an element.
func (e *Editor) MeansTheSame(expr ast.Expr, pos token.Pos) bool {
	if e.Info.Types[expr].Value != nil {
		return true
	}
	switch expr := ast.Unparen(expr).(type) {
	case *ast.Ident:
		return e.keepsValue(expr, pos)
	case *ast.BinaryExpr:
		return expr.Op != token.QUO && expr.Op != token.REM && e.MeansTheSame(expr.X, pos) && e.MeansTheSame(expr.Y, pos)
	case *ast.CallExpr:
		return e.Conversion(expr) != nil && e.MeansTheSame(expr.Args[0], pos)
	}
	return false
}

func (e *Editor) keepsValue(name *ast.Ident, pos token.Pos) bool {
	v, ok := e.Info.Uses[name].(*types.Var)
	if !ok || !syntax.Is(v.Type(), types.IsNumeric|types.IsString) || e.lookup(pos, name.Name) != v || !e.isPrivate(v) {
		return false
	}
	from, to := min(name.Pos(), pos), max(name.Pos(), pos)
	for _, use := range e.Uses(v) {
		if !e.IsWritten(use) {
			continue
		}
		// An assignment takes effect at its end, and one in a loop also before the loop's next turn.
		written := e.Parent(use)
		if from < written.End() && written.End() <= to || e.loopsBackTo(written, to, from) {
			return false
		}
	}
	return true
}

// loopsBackTo reports whether a loop round n also holds inside, but not outside.
func (e *Editor) loopsBackTo(n ast.Node, inside, outside token.Pos) bool {
	for ; n != nil; n = e.Parent(n) {
		switch n.(type) {
		case *ast.ForStmt, *ast.RangeStmt, *ast.FuncLit:
			if n.Pos() <= inside && inside < n.End() && outside < n.Pos() {
				return true
			}
		}
	}
	return false
}

// CanRecall reports whether the value that expr has where it stands can be had again at a later pos.
func (e *Editor) CanRecall(expr ast.Expr, pos token.Pos) bool {
	if e.Enclosing(expr.Pos()) != e.Enclosing(pos) || pos < expr.End() {
		return false
	}
	return e.MeansTheSame(expr, pos) || e.CanHoist(expr) && pos < e.Parent(e.Statement(expr)).End()
}

// Recall returns that value: as expr itself, or as a new variable that takes its place. CanRecall must hold.
func (f *Fix) Recall(expr ast.Expr, pos token.Pos, name string) Operand {
	if f.MeansTheSame(expr, pos) {
		return Expr(expr)
	}
	variable := f.Hoist(Expr(expr), name)
	f.Substitute(expr, variable.Text)
	return variable
}
