package fix

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// Arguments returns the operands of a call to fn, the receiver first. It returns
// nil unless the call names fn itself and spells out each argument.
func (e *Editor) Arguments(call *ast.CallExpr, fn *types.Func) []Operand {
	if call == nil {
		return nil
	}
	if named, ok := e.Info.Uses[syntax.Name(call.Fun)].(*types.Func); !ok || named.Origin() != fn {
		return nil
	}
	var operands []Operand
	if selector, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok {
		if selection := e.Info.Selections[selector]; selection != nil && selection.Kind() == types.MethodVal {
			operands = append(operands, e.Receiver(selector))
		}
	}
	for _, arg := range call.Args {
		if _, tuple := e.Info.TypeOf(arg).(*types.Tuple); tuple {
			return nil
		}
		operands = append(operands, Expr(arg))
	}
	return operands
}

// Receiver returns the operand of a method value, with the embedded fields spelled out.
func (e *Editor) Receiver(method *ast.SelectorExpr) Operand {
	selection := e.Info.Selections[method]
	operand, t := Expr(method.X), selection.Recv()
	for _, index := range selection.Index()[:len(selection.Index())-1] {
		field := syntax.Underlying(syntax.Deref(t)).(*types.Struct).Field(index)
		if t = field.Type(); field.Exported() || field.Pkg() == e.pass.Pkg {
			operand.Suffix += "." + field.Name()
		}
	}
	_, has := t.Underlying().(*types.Pointer)
	_, wants := selection.Obj().(*types.Func).Signature().Recv().Type().(*types.Pointer)
	if operand.Addr = wants && !has; has && !wants && !types.IsInterface(t) {
		operand.Prefix, operand.Suffix = "(*", operand.Suffix+")"
	}
	return operand
}

// Reference returns the expression by which a call names fn: in the call, or
// where a function value is made of it nearby. It is nil if there is no single one.
func (e *Editor) Reference(call *ast.CallExpr, fn *types.Func) ast.Expr {
	if call == nil {
		return nil
	}
	name := syntax.Name(call.Fun)
	if named, ok := e.Info.Uses[name].(*types.Func); !ok || named.Origin() != fn {
		values := slices.DeleteFunc(slices.Clone(e.UsesIn(e.Enclosing(call.Pos()), fn)), func(id *ast.Ident) bool {
			parent, child := e.Context(e.qualified(id))
			direct, ok := parent.(*ast.CallExpr)
			return ok && direct.Fun == child
		})
		if len(values) != 1 {
			return nil
		}
		name = values[0]
	}
	return e.qualified(name)
}

func (e *Editor) qualified(name *ast.Ident) ast.Expr {
	if selector, ok := e.Parent(name).(*ast.SelectorExpr); ok && selector.Sel == name {
		return selector
	}
	return name
}
