package jsonnumber

import (
	"go/ast"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// familiar lists the kinds of document that describe a program or a thing, in small numbers.
var familiar = syntax.NewVocabulary("config cfg conf setting option preference profile credential manifest metadata meta spec schema swagger provenance cache claim header")

// isFamiliar reports whether the names round a decode say that it reads such a document.
func isFamiliar(p *report.Pass, decode *flow.Call) bool {
	names := []string{p.Types.Name(), p.NameOf(decode.Instr.Parent())}
	if expr := p.Syntax(decode); expr != nil {
		for n := range ast.Preorder(expr) {
			if id, ok := n.(*ast.Ident); ok {
				names = append(names, id.Name)
			}
		}
	}
	for _, target := range p.Concrete(decode.Operand(), flow.Back{Local: true}) {
		if named := model.Named(syntax.Element(target.Type())); named != nil {
			names = append(names, named.Obj().Name())
		}
	}
	return slices.ContainsFunc(names, familiar.In) || len(namedKeys(p, decode)) >= schemaKeys
}

// schemaKeys is the number of keys from which code that names them knows the document.
const schemaKeys = 5

// namedKeys lists the constant keys that are read or set in the decoded value.
func namedKeys(p *report.Pass, decode *flow.Call) map[string]bool {
	keys := map[string]bool{}
	for _, target := range p.Concrete(decode.Operand(), flow.Back{Local: true}) {
		_, holders := p.Follow(target, flow.Query{Untyped: true, Filled: true, At: decode.Instr, Local: true})
		for _, holder := range holders {
			for _, user := range p.Users(holder) {
				var key ssa.Value
				switch user := user.(type) {
				case *ssa.Lookup:
					key = user.Index
				case *ssa.MapUpdate:
					if user.Map == holder {
						key = user.Key
					}
				}
				if name, constant := flow.Text(key); constant {
					keys[name] = true
				}
			}
		}
	}
	return keys
}
