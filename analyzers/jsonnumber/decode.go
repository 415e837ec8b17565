// This rule matches a decode that leaves numbers in an any, and reports what they reach:
//
//	var fields map[string]any
//	err := json.Unmarshal(doc, &fields)
//	...
//	return json.Marshal(fields)
//
// Its fix, in usenumber.go, writes:
//
//	err := json.Unmarshal(doc, &exactNumbers{&fields})

package jsonnumber

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

var (
	ofDocuments = []*evidence.Signal{evidence.SmallNumbers}

	encoded   = &evidence.Kind{Name: "encoded", Standing: evidence.StrictOnly, Signals: ofDocuments}
	integer   = &evidence.Kind{Name: "integer", Standing: evidence.StrictOnly, Signals: ofDocuments}
	compared  = &evidence.Kind{Name: "compared", Standing: evidence.StrictOnly, Signals: ofDocuments}
	handedOut = &evidence.Kind{Name: "handed-out", Standing: evidence.StrictOnly, Signals: ofDocuments}
	printed   = &evidence.Kind{Name: "printed", Standing: evidence.StrictOnly, Signals: ofDocuments}
)

// documents reports the decodes, and then the assertions that no decode's fix would rewrite.
func documents(p *report.Pass) {
	all := candidates.Documents(p.Package)
	rewritten := map[ssa.Instruction]bool{}
	for _, d := range all {
		p.Focus = p.Enclosing(d.Node.Pos())
		// Where a library has an exact accessor, that is a shorter fix for a lone assertion.
		if hasAccessor(d) && d.Uses.All(func(use flow.Use) bool { return use.How == flow.Asserted }) {
			continue
		}
		consider(p, d, all)
		for _, use := range d.Uses {
			rewritten[use.Instr] = true
		}
	}
	assertions(p, rewritten)
}

func hasAccessor(d *candidates.Document) bool {
	return d.Call.Has(model.YieldsJSON) && model.ExactAccessor(d.Call.Args[0].Type(), false) != ""
}

// maxPrints is the most places that print one document whose evidence is weighed.
const maxPrints = 8

func consider(p *report.Pass, d *candidates.Document, all []*candidates.Document) {
	base := report.Candidate{
		Kind:  encoded,
		Loss:  evidence.Loss{Node: d.Node, Step: d.Call.Instr, Number: d.Text(), Witness: rounded()},
		What:  nameOf(d.Func) + " makes a float64 of each number",
		Fixes: report.One(func() *fix.Fix { return useNumber(p, d, all) }),
	}
	if d.OptIn {
		base.What += " unless UseNumber has been called"
	}
	sinks := sinksOf(p, d)
	for _, kind := range []*evidence.Kind{integer, encoded, printed, compared, handedOut} {
		left := 1
		if kind == printed {
			left = maxPrints
		}
		for _, s := range sinks {
			if s.kind == kind && left > 0 {
				c := base
				c.Kind, c.Uses, c.Witness = kind, flow.Uses{s.Use}, s.witness
				c.What += whereFilled(d, s.Use)
				p.Consider(c)
				left--
			}
		}
	}
	if len(sinks) == 0 && p.Audits && (len(d.Uses) > 0 || len(d.Given) > 0 || fillsAny(p, d)) {
		p.Consider(base)
	}
}

// whereFilled says where the numbers end up, if the decode itself puts them there.
func whereFilled(d *candidates.Document, use flow.Use) string {
	if use.Instr != ssa.Instruction(d.Call.Instr) {
		return ""
	} else if field, ok := use.Object.(*types.Var); ok {
		return " in " + field.Name() + ", which other packages can read"
	}
	return " in an any of its caller's"
}

func fillsAny(p *report.Pass, d *candidates.Document) bool {
	return d.Target < 0 || slices.ContainsFunc(candidates.Targets(p.Package, d.Call.Args[d.Target]), func(target ssa.Value) bool {
		return flow.HoldsAny(target.Type())
	})
}

// nameOf spells a function as its package's documentation does.
func nameOf(fn *types.Func) string {
	if receiver := fn.Signature().Recv(); receiver != nil && model.Named(receiver.Type()) != nil {
		return model.Named(receiver.Type()).Obj().Name() + "." + fn.Name()
	}
	return fn.Pkg().Name() + "." + fn.Name()
}
