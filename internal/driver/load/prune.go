package load

import (
	"go/ast"
	"go/token"
	"iter"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// Prune drops the declarations that no exported one depends on, and then the imports that
// are left unused, so that what only a dependency's insides need is never loaded.
// nameOf returns the name of the package at an import path.
func Prune(files []*ast.File, nameOf func(path string) string) {
	declaring := map[string][]ast.Node{}
	for _, file := range files {
		for _, decl := range file.Decls {
			for name, part := range parts(decl) {
				declaring[name] = append(declaring[name], part)
			}
		}
	}

	// Names are matched without regard to scope, which can only keep too much.
	needed, named := map[ast.Node]bool{}, map[string]bool{}
	var queue []ast.Node
	need := func(name string) {
		if !named[name] {
			named[name], queue = true, append(queue, declaring[name]...)
		}
	}
	for name := range declaring {
		if token.IsExported(name) {
			need(name)
		}
	}
	var visit func(n ast.Node) bool
	visit = func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Ident:
			need(n.Name)
		case *ast.SelectorExpr:
			ast.Inspect(n.X, visit)
			return false
		case *ast.Field:
			ast.Inspect(n.Type, visit)
			return false
		}
		return true
	}
	for ; len(queue) > 0; queue = queue[1:] {
		if part := queue[0]; !needed[part] {
			needed[part] = true
			ast.Inspect(part, visit)
		}
	}

	for _, file := range files {
		file.Decls = slices.DeleteFunc(file.Decls, func(decl ast.Decl) bool {
			group, ok := decl.(*ast.GenDecl)
			if !ok || group.Tok == token.CONST {
				return !needed[decl]
			}
			group.Specs = slices.DeleteFunc(group.Specs, func(spec ast.Spec) bool {
				if imported, ok := spec.(*ast.ImportSpec); ok {
					return !isUsed(imported, named, nameOf)
				}
				return !needed[spec]
			})
			return len(group.Specs) == 0
		})
		file.Imports = slices.DeleteFunc(file.Imports, func(spec *ast.ImportSpec) bool { return !isUsed(spec, named, nameOf) })
	}
}

func isUsed(spec *ast.ImportSpec, named map[string]bool, nameOf func(string) string) bool {
	if spec.Name != nil {
		return spec.Name.Name == "." || spec.Name.Name != "_" && named[spec.Name.Name]
	}
	return named[nameOf(syntax.ImportPath(spec))]
}

// parts yields the pieces of a declaration that can be dropped alone, by the names that need them.
func parts(decl ast.Decl) iter.Seq2[string, ast.Node] {
	return func(yield func(string, ast.Node) bool) {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Recv == nil {
				yield(decl.Name.Name, decl)
			} else if name := receiverName(decl); name != nil {
				yield(name.Name, decl)
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				var part ast.Node = spec
				if decl.Tok == token.CONST {
					// Constants depend on their place in a group.
					part = decl
				}
				for _, name := range syntax.Declared(&ast.GenDecl{Specs: []ast.Spec{spec}}) {
					if name.Name != "_" && !yield(name.Name, part) {
						return
					}
				}
				// A type's methods may be declared on its alias.
				if alias, ok := spec.(*ast.TypeSpec); ok && alias.Assign.IsValid() && baseName(alias.Type) != nil && !yield(baseName(alias.Type).Name, part) {
					return
				}
			}
		}
	}
}

func receiverName(method *ast.FuncDecl) *ast.Ident {
	if len(method.Recv.List) == 0 {
		return nil
	}
	return baseName(method.Recv.List[0].Type)
}

// baseName returns the T of T, *T or T[E], or nil.
func baseName(t ast.Expr) *ast.Ident {
	if pointer, ok := ast.Unparen(t).(*ast.StarExpr); ok {
		t = pointer.X
	}
	return syntax.Name(t)
}
