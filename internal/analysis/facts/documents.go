package facts

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// documents exports the decoded JSON that leaves the package, and the functions that decode into their callers' targets.
func (e *exporter) documents() {
	e.decodeVariables()
	if settings.Flags.UnsafeFixes {
		e.markDecoders()
	}
	for _, uses := range candidates.ImportedDocuments(e.Package) {
		e.mark(uses, flow.Decoded)
	}
	for _, d := range candidates.Documents(e.Package) {
		e.mark(d.Uses, flow.Decoded)
		for _, use := range d.Uses.With(flow.Escaped) {
			e.markFields(use.Value.Type())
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

// markDecoders tells importers that a document may come to them by ways that no trace sees, such as an interface or a context.
func (e *exporter) markDecoders() {
	handsOut := func(d *candidates.Document) bool { return d.Uses.Has(flow.Escaped) }
	if first := flow.Representative(e.Types); first != nil && (e.ImportsDecoder() || slices.ContainsFunc(candidates.Documents(e.Package), handsOut)) {
		e.of(first).Decodes = true
	}
}

// markFields marks the untyped fields of a struct that leaves the package, since a callback may bring it anywhere.
func (e *exporter) markFields(t types.Type) {
	named := model.Named(t)
	if named == nil || named.Obj().Pkg() != e.Types {
		return
	}
	if fields, ok := named.Origin().Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			if flow.HoldsAny(field.Type()) {
				grown(&e.of(field).Results, 0).Traits |= flow.Decoded
			}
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
