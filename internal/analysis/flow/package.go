// Package flow follows values through a package: where they come from, where
// they go, and under which conditions. Rules ask it, and look no further
// themselves than at a value's direct users.
package flow

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A Package answers questions about one package. It builds the SSA of a
// function when a question first reaches it. It is not safe for concurrent use.
type Package struct {
	*syntax.Index
	Fset  *token.FileSet
	Files []*ast.File
	Types *types.Package
	Sizes types.Sizes

	// Imported returns what is known of an object of another package, or nil.
	Imported func(types.Object) *Summary

	// Declared holds what the directives of this package call approximate.
	Declared map[types.Object]bool

	// Focus is the declaration being examined, for the report of a panic.
	Focus *syntax.Decl

	// NeedsCgo is set once a question has reached code whose types come from C
	// and are missing. The answers are then incomplete.
	NeedsCgo bool

	// Exhausted lists where a trace began that stopped at MaxSteps.
	Exhausted []token.Pos

	program   *ssa.Program
	bodies    map[*syntax.Decl]*body
	funcs     map[*ssa.Function]*function
	calls     map[ssa.Instruction]*Call
	libraries map[*types.Package]*model.Package
	rows      map[*types.Func]*model.Row
	exits     map[*types.Func]bool
	params    map[*ssa.Parameter]*Param
	callers   map[*ssa.Function]*callers
	cells     map[ssa.Value]*cell
	methods   map[string][]*types.Func

	stores       map[types.Object][]*ssa.Store
	implementing map[interfaceMethod][]*ssa.Function
}

// A body is the SSA of one declaration.
type body struct {
	fn      *ssa.Function
	all     []*ssa.Function // fn and the closures in it
	calls   []*Call
	callsTo map[*types.Func][]*Call
	callsOn map[ssa.Value][]*Call
	members map[types.Object][]ssa.Instruction // accesses to fields and package-level variables
}

// New prepares to answer questions about files.
func New(fset *token.FileSet, pkg *types.Package, info *types.Info, sizes types.Sizes, files []*ast.File) *Package {
	return &Package{
		Index:     syntax.NewIndex(info, files),
		Files:     files,
		Types:     pkg,
		Sizes:     sizes,
		Fset:      fset,
		bodies:    map[*syntax.Decl]*body{},
		funcs:     map[*ssa.Function]*function{},
		calls:     map[ssa.Instruction]*Call{},
		libraries: map[*types.Package]*model.Package{},
		rows:      map[*types.Func]*model.Row{},
		exits:     map[*types.Func]bool{},
		params:    map[*ssa.Parameter]*Param{},
		callers:   map[*ssa.Function]*callers{},
		cells:     map[ssa.Value]*cell{},
		stores:    map[types.Object][]*ssa.Store{},
	}
}

// Body returns the SSA of fn, or nil if fn has no body in this package.
func (p *Package) Body(fn *types.Func) *ssa.Function {
	if decl := p.Declaring(fn); decl != nil {
		return p.body(decl).fn
	}
	return nil
}

// Functions returns the SSA of decl and of the closures in it.
func (p *Package) Functions(decl *syntax.Decl) []*ssa.Function { return p.body(decl).all }

func (p *Package) body(decl *syntax.Decl) *body {
	b := p.bodies[decl]
	if b == nil {
		b = &body{callsTo: map[*types.Func][]*Call{}, members: map[types.Object][]ssa.Instruction{}}
		p.bodies[decl] = b
		if b.fn = p.build(decl); b.fn != nil {
			p.index(decl, b, b.fn)
		}
	}
	return b
}

// build makes the SSA of one declaration. go/ssa builds only whole packages, so
// the declaration becomes the sole member of a twin package, and its references
// resolve to the real package, which is created without bodies.
func (p *Package) build(decl *syntax.Decl) *ssa.Function {
	if p.program == nil {
		p.program = ssa.NewProgram(p.Fset, ssa.BareInits)
	}
	info := *p.Info
	if info.Defs = p.prepare(decl); info.Defs == nil {
		p.NeedsCgo = true
		return nil
	}
	twin := types.NewPackage(p.Types.Path(), p.Types.Name())
	file := &ast.File{Name: decl.File.Name}
	info.FileVersions = map[*ast.File]string{file: p.Info.FileVersions[decl.File]}
	info.InitOrder = nil

	switch node := decl.Node.(type) {
	case *ast.FuncDecl:
		file.Decls = []ast.Decl{node}
		standIn := types.NewFunc(node.Name.Pos(), twin, node.Name.Name, decl.Func.Signature())
		info.Defs[node.Name] = standIn
		p.program.CreatePackage(twin, []*ast.File{file}, &info, false).Build()
		return p.program.FuncValue(standIn)
	case *ast.ValueSpec:
		file.Decls = []ast.Decl{&ast.GenDecl{Tok: token.VAR, Specs: []ast.Spec{node}}}
		info.InitOrder = initializers(node, &info)
	}
	built := p.program.CreatePackage(twin, []*ast.File{file}, &info, false)
	built.Build()
	return built.Func("init")
}

// prepare returns decl's own definitions, or nil if some of its types are missing.
// It creates anew each package that decl refers to, with just the members that it names.
func (p *Package) prepare(decl *syntax.Decl) map[*ast.Ident]types.Object {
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
		p.program.CreatePackage(pkg, []*ast.File{{Decls: decls}}, named, false)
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

func (p *Package) index(decl *syntax.Decl, b *body, fn *ssa.Function) {
	b.all = append(b.all, fn)
	state := &function{decl: decl, order: map[ssa.Instruction]int{}}
	p.funcs[fn] = state
	var operands []*ssa.Value
	for _, block := range fn.Blocks {
		for i, instr := range block.Instrs {
			state.order[instr] = i
			switch instr := instr.(type) {
			case ssa.CallInstruction:
				call := p.newCall(instr)
				p.calls[instr] = call
				b.calls = append(b.calls, call)
				b.callsTo[call.Func] = append(b.callsTo[call.Func], call)
			case *ssa.FieldAddr, *ssa.Field:
				field := FieldOf(instr.(ssa.Value))
				b.members[field] = append(b.members[field], instr)
			}
			operands = instr.Operands(operands[:0])
			for _, operand := range operands {
				if global, ok := (*operand).(*ssa.Global); ok {
					b.members[global.Object()] = append(b.members[global.Object()], instr)
				}
			}
		}
	}
	for _, closure := range fn.AnonFuncs {
		p.index(decl, b, closure)
	}
}

// Accesses lists the instructions that select a field or name a package-level variable.
func (p *Package) Accesses(obj types.Object) []ssa.Instruction {
	var all []ssa.Instruction
	for _, decl := range p.Mentioning(obj) {
		all = append(all, p.body(decl).members[obj]...)
	}
	return all
}

// DeclOf returns the declaration that holds fn, or nil if it is not of this package.
func (p *Package) DeclOf(fn *ssa.Function) *syntax.Decl {
	if state := p.funcs[fn]; state != nil {
		return state.decl
	}
	return nil
}

// NameOf returns the name of the declaration that holds fn.
func (p *Package) NameOf(fn *ssa.Function) string { return p.DeclOf(fn).Name() }

// FieldOf returns the field that v selects, or nil.
func FieldOf(v ssa.Value) *types.Var {
	if fields, i := selects(v); fields != nil {
		return fields.Field(i).Origin()
	}
	return nil
}

func selects(v ssa.Value) (*types.Struct, int) {
	switch v := v.(type) {
	case *ssa.FieldAddr:
		return syntax.Underlying(syntax.Deref(v.X.Type())).(*types.Struct), v.Field
	case *ssa.Field:
		return syntax.Underlying(v.X.Type()).(*types.Struct), v.Field
	}
	return nil, 0
}
