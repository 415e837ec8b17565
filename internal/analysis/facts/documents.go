package facts

import (
	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
)

// documents exports the decoded JSON that leaves the package, and the functions that decode into their callers' targets.
func (e *exporter) documents() {
	for _, d := range candidates.Documents(e.Package) {
		e.mark(d.Uses, flow.Decoded)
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
