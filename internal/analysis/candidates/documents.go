package candidates

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A Document is a decode that leaves a float64 in an any for each number, and what becomes of those.
type Document struct {
	Call *flow.Call
	Func *types.Func // that decodes, also where Call is to a function value
	Node ast.Expr    // the call, or the place where Func is made a value

	Target  int            // the argument that is filled, or -1
	Library *types.Package // that decodes in the end
	Decoding

	Uses flow.Uses

	// Given lists the parameters by which code out of sight can pass a target of its own.
	Given []*ssa.Parameter
}

// Documents lists the decodes of JSON that may leave a float64 in an any.
func Documents(p *flow.Package) []*Document {
	type documents struct{}
	return flow.Remember(p, documents{}, func() []*Document { return findDocuments(p) })
}

// ImportedDocuments lists the uses of each document that another of the user's packages decodes.
func ImportedDocuments(p *flow.Package) []flow.Uses {
	type imported struct{}
	return flow.Remember(p, imported{}, func() (all []flow.Uses) {
		for _, document := range p.Imports(flow.Decoded) {
			all = append(all, p.Trace(document, Untyped(p)))
		}
		return all
	})
}

func findDocuments(p *flow.Package) []*Document {
	decodes := func(fn *types.Func) bool {
		return fn.Pkg() != p.Types && (p.Row(fn).Has(model.DecodesJSON|model.YieldsJSON) || targetOf(p, fn, p.Summary(fn)) >= 0)
	}
	var all []*Document
	decls := map[*syntax.Decl]bool{}
	for _, fn := range p.Funcs {
		if !decodes(fn) {
			continue
		}
		for _, decl := range p.Mentioning(fn) {
			for _, name := range p.UsesIn(decl, fn) {
				reference, call := referenceAt(p, name)
				decls[decl] = decls[decl] || call == nil || p.Row(fn).Has(model.YieldsJSON) || mayFillAny(p, call)
				if p.Focus = decl; call == nil && fn.Signature().Recv() == nil {
					all = append(all, throughValue(p, fn, reference)...)
				}
			}
		}
	}
	for call := range p.CallsAmong(decls, decodes) {
		if expr := p.Syntax(call); expr != nil {
			all = append(all, newDocument(p, call, call.Func, p.Summary(call.Func), expr)...)
		}
	}
	for _, variable := range p.Members {
		all = append(all, throughVariable(p, variable)...)
	}
	return all
}

// throughVariable lists the decodes by a variable of another of the user's packages, which stands for a function here.
func throughVariable(p *flow.Package, variable *types.Var) (all []*Document) {
	summary := p.Summary(variable)
	if len(summary.Params) == 0 {
		return nil
	}
	fn := types.NewFunc(variable.Pos(), variable.Pkg(), variable.Name(), variable.Type().Underlying().(*types.Signature))
	for _, call := range p.CallsToValues(fn.Signature()) {
		if expr := p.Syntax(call); expr != nil && flow.Member(call.Instr.Common().Value) == variable {
			p.Focus = p.DeclOf(call.Instr.Parent())
			all = append(all, newDocument(p, call, fn, summary, expr)...)
		}
	}
	return all
}

// targetOf returns the argument that a function decodes JSON into, or -1.
func targetOf(p *flow.Package, fn *types.Func, summary *flow.Summary) int {
	if row := p.Row(fn); row.Has(model.DecodesJSON) {
		return row.Arg
	}
	return slices.IndexFunc(summary.Params, func(param flow.Param) bool { return param.Filler != nil })
}

// referenceAt returns the name of a function with its qualifier, and the call to it if it is called there.
func referenceAt(p *flow.Package, name *ast.Ident) (reference ast.Expr, call *ast.CallExpr) {
	reference = name
	if selector, ok := p.Parent(name).(*ast.SelectorExpr); ok {
		reference = selector
	}
	parent, child := p.Context(reference)
	if call, ok := parent.(*ast.CallExpr); ok && call.Fun == child {
		return reference, call
	}
	return reference, nil
}

// mayFillAny spares the many decodes into plain structs the cost of SSA.
func mayFillAny(p *flow.Package, call *ast.CallExpr) bool {
	for i, arg := range call.Args {
		t := p.Info.TypeOf(arg)
		_, spread := t.(*types.Tuple)
		isReader := i == 0 && len(call.Args) > 1 && syntax.HasMethod(t, "Read")
		if t == nil || spread || !isReader && types.IsInterface(syntax.Element(t)) || flow.HoldsAny(t) || isUnconstrained(t) {
			return true
		}
	}
	return false
}

// throughValue lists the decodes by a library's function that is kept in a variable or a table.
func throughValue(p *flow.Package, fn *types.Func, reference ast.Expr) (all []*Document) {
	if !p.Row(fn).Has(model.DecodesJSON) || fn.Signature().Variadic() {
		return nil
	}
	isFunc := func(origin ssa.Value) bool {
		named, _ := origin.(*ssa.Function)
		return flow.Object(named) == fn
	}
	for _, call := range p.CallsToValues(fn.Signature()) {
		if slices.ContainsFunc(p.Origins(call.Instr.Common().Value, flow.Back{Elements: true, Opaque: true}), isFunc) {
			all = append(all, newDocument(p, call, fn, p.Summary(fn), reference)...)
		}
	}
	return all
}

// newDocument returns one Document, or none if the decode keeps its numbers.
func newDocument(p *flow.Package, call *flow.Call, fn *types.Func, summary *flow.Summary, node ast.Expr) []*Document {
	d := &Document{Call: call, Func: fn, Node: node, Target: targetOf(p, fn, summary), Library: fn.Pkg()}
	if filler := summary.Param(max(d.Target, 0)).Filler; filler != nil && p.Row(fn).Role == 0 {
		d.Library, d.Restricted = types.NewPackage(filler.Path, filler.Name), filler.Restricted
	} else if !d.makesFloats(p, call) {
		return nil
	}
	if d.Target >= 0 {
		d.Uses, d.Given = Filled(p, call, call.Args[d.Target])
	}
	if call.Has(model.YieldsJSON) {
		for _, result := range yielded(p, call) {
			d.Uses = append(d.Uses, p.Trace(result, Untyped(p))...)
		}
	}
	d.Uses = append(d.Uses, throughMethods(p, d)...)
	return []*Document{d}
}

// throughMethods follows a document that leaves as a type of this package into the methods which its new owner can call.
func throughMethods(p *flow.Package, d *Document) (uses flow.Uses) {
	seen := map[*types.Named]bool{}
	for _, use := range d.Uses.With(flow.Escaped) {
		named := model.Named(use.Value.Type())
		if named == nil || named.Obj().Pkg() != p.Types || seen[named] {
			continue
		}
		seen[named] = true
		for method := range named.Origin().Methods() {
			if !method.Exported() {
				continue
			}
			if body := p.Body(method); body != nil && body != d.Call.Instr.Parent() {
				uses = append(uses, p.Trace(body.Params[0], Untyped(p))...)
			}
		}
	}
	return uses
}

// yielded returns the decoded data in the result of a call.
func yielded(p *flow.Package, call *flow.Call) (data []ssa.Value) {
	if call.Field == "" {
		return []ssa.Value{call.Result(0)}
	}
	_, holders := p.Follow(call.Result(0), flow.Query{})
	for _, holder := range holders {
		for _, user := range p.Users(holder) {
			if field, ok := user.(*ssa.FieldAddr); ok && flow.FieldOf(field).Name() == call.Field {
				data = append(data, field)
			}
		}
	}
	return data
}

// Text returns the text, the reader or the decoder that a decode reads, or nil.
func (d *Document) Text() ssa.Value {
	for _, arg := range d.Call.Args {
		isBytes := types.Identical(arg.Type().Underlying(), types.NewSlice(types.Typ[types.Byte]))
		// The string that a wrapper takes may as well be a path.
		if isBytes || d.Library == d.Func.Pkg() && syntax.Is(arg.Type(), types.IsString) {
			return arg
		}
	}
	if d.Library != d.Func.Pkg() {
		return nil
	}
	return d.Call.Args[0]
}
