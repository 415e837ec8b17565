package intwidth

// Staying in integers changes the type of every expression and variable that the float goes through.

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A web is the float expressions and local variables that must become integers together.
type web struct {
	*fix.Fix
	pass  *report.Pass
	kind  types.BasicKind
	seen  map[ast.Node]bool
	edits []func()

	variables map[*types.Var]bool
}

func (w *web) isUnsigned() bool { return syntax.Is(types.Typ[w.kind], types.IsUnsigned) }

func (w *web) later(edit func()) bool {
	w.edits = append(w.edits, edit)
	return true
}

// up takes in an expression, and whatever uses its value.
func (w *web) up(e ast.Expr) bool {
	parent, child := w.Context(e)
	if w.seen[parent] {
		return w.down(e)
	}
	switch parent := parent.(type) {
	case *ast.CallExpr:
		if w.Conversion(parent) == nil || !syntax.Is(w.Info.TypeOf(parent), types.IsInteger) {
			return w.op(parent) != model.NoOp && w.up(parent)
		}
		w.seen[parent] = true
		if types.Identical(w.Info.TypeOf(parent), types.Typ[w.kind]) {
			w.later(func() { w.Rewrite(parent, "$0", fix.Args(fix.Expr(parent.Args[0]))) })
		}
		return w.down(e)
	case *ast.BinaryExpr:
		w.seen[parent] = true
		return flow.IsComparison(parent.Op) && w.down(parent.X) && w.down(parent.Y)
	case *ast.AssignStmt:
		i := slices.Index(parent.Rhs, child.(ast.Expr))
		return i >= 0 && len(parent.Lhs) == len(parent.Rhs) && w.down(parent.Lhs[i])
	case *ast.ValueSpec:
		return len(parent.Names) == 1 && w.down(parent.Names[0])
	}
	return false
}

func (w *web) op(call *ast.CallExpr) model.Op {
	switch callee := w.Info.Uses[syntax.Name(call.Fun)].(type) {
	case *types.Builtin:
		return map[string]model.Op{"min": model.Min, "max": model.Max}[callee.Name()]
	case *types.Func:
		if row := w.pass.Row(callee); row.Has(model.Keeps) {
			return row.Op
		}
	}
	return model.NoOp
}

// down takes in an expression, and whatever its value is made of.
func (w *web) down(e ast.Expr) bool {
	if e = ast.Unparen(e); w.seen[e] {
		return true
	}
	w.seen[e] = true
	if value := w.Info.Types[e].Value; value != nil {
		whole := constant.ToInt(value)
		_, fits := constant.Int64Val(whole)
		return whole.Kind() == constant.Int && fits && (!w.isUnsigned() || constant.Sign(whole) >= 0) && w.later(func() {
			if w.needsType(e) {
				w.Replace(e, types.Typ[w.kind].Name()+"("+whole.ExactString()+")")
			} else {
				w.Replace(e, whole.ExactString())
			}
		})
	}
	switch e := e.(type) {
	case *ast.Ident:
		return w.variable(w.Info.ObjectOf(e))
	case *ast.CallExpr:
		if integer := w.Conversion(e); integer != nil {
			t := w.Info.TypeOf(integer)
			return syntax.Is(t, types.IsInteger) && w.pass.Bounds.OfType(t).Within(w.pass.Bounds.OfType(types.Typ[w.kind])) &&
				w.later(func() { w.Rewrite(e, "$0", fix.Args(w.As(integer, w.kind))) })
		}
		return w.op(e) != model.NoOp && !slices.ContainsFunc(e.Args, func(arg ast.Expr) bool { return !w.down(arg) }) && w.later(func() { w.call(e) })
	}
	return false
}

// needsType reports whether an untyped constant would make an int of what it is part of.
func (w *web) needsType(constant ast.Expr) bool {
	switch parent, _ := w.Context(constant); parent := parent.(type) {
	case *ast.AssignStmt:
		return parent.Tok == token.DEFINE
	case *ast.ValueSpec:
		return parent.Type == nil
	case *ast.CallExpr:
		return !slices.ContainsFunc(parent.Args, func(arg ast.Expr) bool { return w.Info.Types[arg].Value == nil })
	}
	return false
}

func (w *web) call(call *ast.CallExpr) {
	typ := types.Typ[w.kind].Name()
	name, sign := "max", ">"
	switch op := w.op(call); {
	case op == model.Same || op == model.Abs && w.isUnsigned():
		w.Rewrite(call, "$0", fix.Args(fix.Expr(call.Args[0])))
		return
	case op == model.Abs:
		w.Replace(call.Fun, w.Use(call.Pos(), fix.Helper{Name: "absInteger", Code: "func NAME(n " + typ + ") " + typ + " {\n\tif n < 0 {\n\t\treturn -n\n\t}\n\treturn n\n}"}))
		return
	case op == model.Min:
		name, sign = "min", "<"
	}
	if !w.IsBuiltin(call.Pos(), name) || !w.Allows(call.Pos(), "go1.21") {
		name = w.Use(call.Pos(), fix.Helper{
			Name: name + "Integer",
			Code: "func NAME(a, b " + typ + ") " + typ + " {\n\tif a " + sign + " b {\n\t\treturn a\n\t}\n\treturn b\n}",
		})
	}
	w.Replace(call.Fun, name)
}

func (w *web) variable(obj types.Object) bool {
	v, ok := obj.(*types.Var)
	if !ok || v.Kind() != types.LocalVar {
		return false
	}
	name := w.Definition(v)
	if name == nil || w.variables[v] {
		return name != nil
	}
	if w.variables == nil {
		w.variables = map[*types.Var]bool{}
	}
	w.variables[v] = true
	for _, mention := range append([]*ast.Ident{name}, w.Uses(v)...) {
		if !w.mention(mention, mention == name) {
			return false
		}
	}
	return true
}

// mention takes in what a variable is given, or is used for, at one place.
func (w *web) mention(name *ast.Ident, declares bool) bool {
	switch parent := w.Parent(name).(type) {
	case *ast.ValueSpec:
		if !declares {
			break
		}
		if parent.Type != nil {
			w.later(func() { w.Replace(parent.Type, types.Typ[w.kind].Name()) })
		}
		return len(parent.Names) == 1 && (len(parent.Values) == 0 || w.down(parent.Values[0]))
	case *ast.AssignStmt:
		if i := slices.Index(parent.Lhs, ast.Expr(name)); i >= 0 {
			isPlain := len(parent.Lhs) == len(parent.Rhs) && (parent.Tok == token.DEFINE || parent.Tok == token.ASSIGN)
			return isPlain && w.down(parent.Rhs[i])
		}
	}
	return !declares && w.up(name)
}
