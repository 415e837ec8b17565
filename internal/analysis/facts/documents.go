package facts

import (
	"go/ast"
	"go/types"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// documents exports the decoded JSON that leaves the package, and the functions that decode into their callers' targets.
func (e *exporter) documents() {
	e.decodeVariables()
	for _, d := range candidates.Documents(e.Package) {
		e.mark(d.Uses, flow.Decoded)
		for _, use := range d.Uses.With(flow.Escaped) {
			e.markType(use.Value.Type())
		}
		// An importer's fix decodes by itself, which it can do only as a library does by default.
		isPlainJSON := d.Call.Option == "" && (d.Library.Scope().Lookup("NewDecoder") != nil || d.Library != d.Func.Pkg())
		for _, param := range d.Given {
			fn, usage := param.Parent(), e.ParamUsage(param)
			onlyDecodes := usage.How&^flow.Logged == 0 && usage.Results == 0
			if declared := e.DeclOf(fn).Func; isPlainJSON && onlyDecodes && fn.Parent() == nil && declared != nil {
				filler := &flow.Filler{Path: model.ImportPath(d.Library), Name: d.Library.Name(), Restricted: d.Restricted}
				grown(&e.of(declared).Params, flow.ParamIndex(param)).Filler = filler
			}
		}
	}
}

// markType marks the type in which a document leaves the package, since a callback or an interface may bring it anywhere.
func (e *exporter) markType(t types.Type) {
	named := model.Named(t)
	if named == nil || named.Obj().Pkg() != e.Types {
		return
	}
	holders := []types.Object{named.Origin().Obj()}
	if fields, ok := named.Origin().Underlying().(*types.Struct); ok {
		holders = nil
		for field := range fields.Fields() {
			holders = append(holders, field)
		}
	}
	for _, holder := range holders {
		if flow.HoldsAny(holder.Type()) {
			grown(&e.of(holder).Results, 0).Traits |= flow.Decoded
		}
	}
}

// decodeVariables exports the variables that hold a library's decode function, as in var Unmarshal = json.Unmarshal.
func (e *exporter) decodeVariables() {
	for _, decl := range e.Decls {
		spec, ok := decl.Node.(*ast.ValueSpec)
		if !ok || len(spec.Names) != 1 || !spec.Names[0].IsExported() {
			continue
		}
		fn, _ := e.Info.Uses[syntax.Name(spec.Values[0])].(*types.Func)
		if fn == nil || fn.Signature().Recv() != nil || !e.Row(fn).Has(model.DecodesJSON) || fn.Pkg().Scope().Lookup("NewDecoder") == nil {
			continue
		}
		if variable := e.Info.Defs[spec.Names[0]]; len(e.Stores(variable)) == 1 {
			grown(&e.of(variable).Params, e.Row(fn).Arg).Filler = &flow.Filler{Path: model.ImportPath(fn.Pkg()), Name: fn.Pkg().Name()}
		}
	}
}
