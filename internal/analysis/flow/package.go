// Package flow follows values through a package: where they come from, where
// they go, and under which conditions. Rules ask it, and look no further
// themselves than at a value's direct users.
package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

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

	// Module is the path of the package's module, or "".
	Module string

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

	indirect     map[string][]indirectCall // nil until asked for
	answers      map[any]any               // see Remember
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

	conversions map[token.Pos]ssa.Instruction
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
		answers:   map[any]any{},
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
		b = &body{conversions: map[token.Pos]ssa.Instruction{}, callsTo: map[*types.Func][]*Call{}, members: map[types.Object][]ssa.Instruction{}}
		p.bodies[decl] = b
		if b.fn = p.build(decl); b.fn != nil {
			p.index(decl, b, b.fn)
		}
	}
	return b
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
			case *ssa.Convert, *ssa.MultiConvert:
				b.conversions[instr.Pos()] = instr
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
	type accessesTo struct{ types.Object }
	return Remember(p, accessesTo{obj}, func() (all []ssa.Instruction) {
		for _, decl := range p.Mentioning(obj) {
			all = append(all, p.body(decl).members[obj]...)
		}
		return slices.Clip(all)
	})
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
