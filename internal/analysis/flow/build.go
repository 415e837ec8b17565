package flow

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// build makes the SSA of one declaration, in a program of its own. go/ssa builds only whole
// packages, so the declaration becomes the sole member of a stand-in for its package. Each package
// that it refers to, its own included, is created with just the members that it names.
//
// go/ssa does not promise to accept packages that are cut down in this way.
// TestDeclarationBuildsAsInItsPackage fails if it stops doing so.
func (p *Package) build(decl *syntax.Decl) *ssa.Function {
	program := ssa.NewProgram(p.Fset, ssa.BareInits)
	info := *p.Info
	if info.Defs = p.createImports(program, decl); info.Defs == nil {
		p.NeedsCgo = true
		return nil
	}
	standIn := types.NewPackage(p.Types.Path(), p.Types.Name())
	file := &ast.File{Name: decl.File.Name}
	info.FileVersions = map[*ast.File]string{file: p.Info.FileVersions[decl.File]}
	info.InitOrder = nil

	switch node := decl.Node.(type) {
	case *ast.FuncDecl:
		file.Decls = []ast.Decl{node}
		fn := types.NewFunc(node.Name.Pos(), standIn, node.Name.Name, decl.Func.Signature())
		info.Defs[node.Name] = fn
		program.CreatePackage(standIn, []*ast.File{file}, &info, false).Build()
		return program.FuncValue(fn)
	case *ast.ValueSpec:
		file.Decls = []ast.Decl{&ast.GenDecl{Tok: token.VAR, Specs: []ast.Spec{node}}}
		info.InitOrder = initializers(node, &info)
	}
	built := program.CreatePackage(standIn, []*ast.File{file}, &info, false)
	built.Build()
	return built.Func("init")
}

// createImports creates the packages that decl refers to, and returns decl's own
// definitions. It returns nil if some of decl's types are missing.
func (p *Package) createImports(program *ssa.Program, decl *syntax.Decl) map[*ast.Ident]types.Object {
	defs, complete := map[*ast.Ident]types.Object{}, true
	named := &types.Info{Defs: map[*ast.Ident]types.Object{}}
	members, seen := map[*types.Package][]ast.Decl{}, map[types.Object]bool{}
	ast.Inspect(decl.Node, func(n ast.Node) bool {
		id, ok := n.(*ast.Ident)
		if !ok {
			return complete
		}
		obj, defined := p.Info.Defs[id]
		if defined {
			defs[id] = obj
		}
		if used := p.Info.Uses[id]; used != nil {
			obj = used
		}
		if obj == nil || seen[obj] {
			complete = complete && (obj != nil || defined || id.Name == "_")
			return false
		}
		seen[obj], complete = true, complete && !isMissing(obj)
		if pkg := obj.Pkg(); pkg != nil && obj.Parent() == pkg.Scope() {
			switch named.Defs[id] = obj; obj.(type) {
			case *types.Func:
				members[pkg] = append(members[pkg], &ast.FuncDecl{Name: id})
			case *types.Var:
				members[pkg] = append(members[pkg], &ast.GenDecl{Tok: token.VAR, Specs: []ast.Spec{&ast.ValueSpec{Names: []*ast.Ident{id}}}})
			}
		}
		return false
	})
	if !complete {
		return nil
	}
	for pkg, decls := range members {
		program.CreatePackage(pkg, []*ast.File{{Decls: decls}}, named, false)
	}
	return defs
}

func isMissing(obj types.Object) bool {
	switch obj := obj.(type) {
	case *types.PkgName:
		return obj.Imported().Path() == "C"
	case *types.Var, *types.Const, *types.TypeName:
		return syntax.Element(obj.Type()).Underlying() == types.Typ[types.Invalid]
	case *types.Func:
		for _, tuple := range [...]*types.Tuple{obj.Signature().Params(), obj.Signature().Results()} {
			for v := range tuple.Variables() {
				if isMissing(v) {
					return true
				}
			}
		}
	}
	return false
}

func initializers(spec *ast.ValueSpec, info *types.Info) []*types.Initializer {
	var list []*types.Initializer
	for i, name := range spec.Names {
		if i < len(spec.Values) {
			list = append(list, &types.Initializer{Rhs: spec.Values[i]})
		}
		last := list[len(list)-1]
		last.Lhs = append(last.Lhs, info.Defs[name].(*types.Var))
	}
	return list
}
