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

// followsDecode reports whether this run fixes decodes in the packages that this one imports. Until then the code here is right.
func followsDecode(p *report.Pass) bool { return settings.Flags.UnsafeFixes && p.ImportsDecoder() }

func dependents(p *report.Pass) {
	if !followsDecode(p) {
		return
	}
	var affected []ssa.Instruction
	for _, use := range slices.Concat(candidates.ImportedDocuments(p.Package)...) {
		if p.At(use.Instr.Pos()) != nil && needsFloat(p, use) {
			affected = append(affected, use.Instr)
		}
	}
	for _, assert := range openAssertions(p) {
		if p.At(assert.Pos()) != nil {
			affected = append(affected, assert)
		}
	}
	if len(affected) == 0 {
		return
	}
	first := affected[0]
	p.Consider(report.Candidate{
		Kind: dependent, What: "this code expects a float64, and a decode in another package may give it",
		Loss: evidence.Loss{
			Node: p.At(first.Pos()), Step: first, Uses: flow.Uses{{Instr: first}},
			Witness: evaluate.Known("19.99 becomes a json.Number once that is fixed", true),
		},
		Fixes: report.One(func() *fix.Fix { return acceptNumbers(p, nil) }),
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

// documentRound returns all the uses of the document that an assertion gets, if another of the user's packages decodes that.
func documentRound(p *report.Pass, assert *ssa.TypeAssert) flow.Uses {
	type byAssertion struct{}
	return flow.Remember(p.Package, byAssertion{}, func() map[ssa.Instruction]flow.Uses {
		documents := map[ssa.Instruction]flow.Uses{}
		// Of several documents, the first is kept.
		for _, uses := range slices.Backward(candidates.ImportedDocuments(p.Package)) {
			for _, use := range uses.With(flow.Asserted) {
				documents[use.Instr] = uses
			}
		}
		return documents
	})[assert]
}

// acceptNumbers prepares the code for the fix of a decode, which is reported in its own package.
func acceptNumbers(p *report.Pass, document flow.Uses) *fix.Fix {
	f := p.Edit.New("Take the number as a json.Number", model.JSON)
	f.Doubt("it is exact only once the decode, in another package, is fixed too")
	if !followsDecode(p) {
		adapt(p, f, document, nil)
		return f
	}
	// Of fixes that overlap only one is applied, and by the next round the decode is fixed. So each does all the work.
	all := slices.Concat(candidates.ImportedDocuments(p.Package)...)
	adapt(p, f, all, nil)
	adaptReturning(p, f, all)
	return f
}
