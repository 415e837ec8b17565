package fix

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// zero spells the zero value of a result type at pos.
func (f *Fix) zero(pos token.Pos, typeExpr ast.Expr) string {
	t := f.Info.TypeOf(typeExpr)
	if _, generic := types.Unalias(t).(*types.TypeParam); generic {
		if !f.IsBuiltin(pos, "new") {
			return "[1]" + f.Text(typeExpr) + "{}[0]"
		}
		return "*new(" + f.Text(typeExpr) + ")"
	}
	switch t.Underlying().(type) {
	case *types.Struct, *types.Array:
		if named, ok := types.Unalias(t).(*types.Named); ok && named.Obj().Pkg() != f.pass.Pkg && named.Obj().Exported() {
			// A variable may hide the package by now.
			if blank, ok := named.Obj().Pkg().Scope().Lookup("NilVal").(*types.Var); ok && blank.Type() == t {
				return f.Qualifier(pos, named.Obj().Pkg()) + blank.Name()
			}
			if _, qualified := typeExpr.(*ast.SelectorExpr); qualified && t == types.Type(named) {
				return f.TypeName(pos, t) + "{}"
			}
		}
		// So may one named like its type.
		if name, ok := typeExpr.(*ast.Ident); ok && f.lookup(pos, name.Name) != f.Info.Uses[name] {
			return f.Use(pos, Helper{Name: "zero", Code: "func NAME() (zero " + name.Name + ") { return }"}) + "()"
		}
		return f.Text(typeExpr) + "{}"
	}
	switch {
	case syntax.Is(t, types.IsNumeric):
		return "0"
	case syntax.Is(t, types.IsString):
		return `""`
	case syntax.Is(t, types.IsBoolean):
		return "false"
	}
	return "nil"
}
