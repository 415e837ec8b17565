// Once a decode in another of the user's packages keeps numbers, the code here that expects a float64 gets none.
// So the run that fixes that decode prepares this code too:
//
//	score, ok := event.Data["score"].(float64)  ->  score, ok := numberAsFloat(event.Data["score"]).(float64)

package jsonnumber

import (
	"go/ast"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/settings"
)

var dependent = &evidence.Kind{Name: "dependent", Standing: evidence.StrictOnly}

// dependents reports only while fixes for review are applied, since the code is right until then.
func dependents(p *report.Pass) {
	if !settings.Flags.UnsafeFixes {
		return
	}
	uses := slices.Concat(importedDocuments(p)...)
	first := slices.IndexFunc(uses, func(use flow.Use) bool { return p.At(use.Instr.Pos()) != nil && needsFloat(p, use) })
	if first < 0 {
		return
	}
	use := uses[first]
	p.Consider(report.Candidate{
		Kind: dependent, What: "this code expects a float64 from a decode in another package",
		Loss: evidence.Loss{
			Node: p.At(use.Instr.Pos()), Step: use.Instr, Uses: flow.Uses{{Instr: use.Instr}},
			Witness: evaluate.Known("19.99 becomes a json.Number once that is fixed", true),
		},
		Fixes: report.One(func() *fix.Fix { return acceptNumbers(p, uses) }),
	})
}

// needsFloat reports whether adapt would rewrite a use.
func needsFloat(p *report.Pass, use flow.Use) bool {
	if assert, ok := use.Instr.(*ssa.TypeAssert); ok && use.How == flow.Asserted {
		return !knowsNumber(p, assert.X)
	}
	return adapterFor(p, use) != nil && !knowsNumber(p, use.Value) && slices.ContainsFunc(operandsOf(p, use), func(operand ast.Expr) bool {
		return isDecodedType(p.Info.TypeOf(operand))
	})
}

// importedDocuments lists the uses of each document that another of the user's packages decodes.
func importedDocuments(p *report.Pass) []flow.Uses {
	type importedDocuments struct{}
	return flow.Remember(p.Package, importedDocuments{}, func() (all []flow.Uses) {
		for _, document := range slices.Concat(p.Imports(flow.Decoded), decodedParameters(p)) {
			all = append(all, p.Trace(document, candidates.Untyped(p.Package)))
		}
		return all
	})
}

// decodedParameters lists the parameters that a float64 is asserted from, and whose type is one in which another package hands out documents.
func decodedParameters(p *report.Pass) (params []ssa.Value) {
	isDecoded := func(v ssa.Value) bool {
		named := model.Named(v.Type())
		return named != nil && flow.IsParameter(v) && p.Summary(named.Origin().Obj()).Result(0).Traits&flow.Decoded != 0
	}
	for _, assert := range floatAssertions(p) {
		for _, origin := range p.Origins(assert.X, flow.Back{Whole: true, Stop: isDecoded}) {
			if isDecoded(origin) && !slices.Contains(params, origin) {
				params = append(params, origin)
			}
		}
	}
	return params
}

// documentRound returns the uses that the fix of an assertion must adapt, if another package decodes what it gets.
func documentRound(p *report.Pass, assert *ssa.TypeAssert) flow.Uses {
	all := importedDocuments(p)
	i := slices.IndexFunc(all, func(uses flow.Uses) bool {
		return slices.ContainsFunc(uses, func(use flow.Use) bool { return use.Instr == assert && use.Is(flow.Asserted) })
	})
	switch {
	case i < 0:
		return nil
	case settings.Flags.UnsafeFixes:
		// Of fixes that overlap only one is applied, and by the next round the decode is fixed.
		return slices.Concat(all...)
	}
	return all[i]
}

// acceptNumbers prepares the code for the fix of the decode, which is reported in its own package.
func acceptNumbers(p *report.Pass, document flow.Uses) *fix.Fix {
	f := p.Edit.New("Take the number as a json.Number", model.JSON)
	f.Doubt("it is exact only once the decode, in another package, is fixed too")
	adapt(p, f, document, nil)
	return f
}
