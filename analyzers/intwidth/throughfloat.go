package intwidth

// A 64-bit integer goes to float64 and back, with no arithmetic between:
//
//	int64(math.Max(float64(a), float64(t.UnixNano())))  ->  max(a, t.UnixNano())

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var throughFloatKind = &evidence.Kind{Name: "through-float", Signals: []*evidence.Signal{evidence.OwnText, evidence.Nanoseconds}}

func throughFloats(p *report.Pass, sources []candidates.Source) {
	for _, wide := range sources {
		for _, use := range wide.Uses.With(flow.Converted) {
			float, isValue := use.Instr.(ssa.Value)
			if use.Remote || !isValue || syntax.Kind(float.Type()) != types.Float64 || p.ConversionAt(use.Instr) == nil {
				continue
			}
			// The time between two readings of the clock is short.
			_, isComputed := use.Value.(*ssa.BinOp)
			if wide.Call.Op == model.Clock && !isComputed || !p.Bounds.Wide(use.Value, use.Instr).Within(interval.Float64) {
				considerThroughFloat(p, wide, use)
			}
		}
	}
}

func considerThroughFloat(p *report.Pass, wide candidates.Source, there flow.Use) {
	conversion, trail := p.ConversionAt(there.Instr), p.Paths.Follow(paths.Route{From: there.Instr})
	for _, back := range trail.Paths {
		node := p.ConversionAt(back.Instr)
		if node == nil || !back.Is(flow.MadeInteger) || !back.IsDirect() || back.Term.Form.Bits < 64 || p.IsFromField(back.Value) {
			continue
		}
		loss := evidence.Loss{
			Node: node, Step: back.Instr, Source: wide.Call, Term: back.Term, Uses: keptUses(p, back.Instr.(ssa.Value)),
			Witness: back.Term.Witness(evaluate.Search{Suspect: back.Start, InRange: true}),
		}
		stay := report.Remedy{
			Path: func(path paths.Path) *evaluate.Term { return inIntegers(path.Term) },
			Write: func() *fix.Fix {
				w := &web{Fix: p.Edit.New("Stay in integers", nil), pass: p, kind: syntax.Kind(there.Value.Type()), seen: map[ast.Node]bool{}}
				if w.kind == types.Invalid || !w.up(node.Args[0]) || !w.seen[conversion] {
					return nil
				}
				for _, edit := range w.edits {
					edit()
				}
				return w.Fix
			},
		}
		refusal := refuseLongInteger(p, conversion)
		// A refusal would refuse every reading of the clock.
		if wide.Call.Op == model.Clock && stay.Write() == nil {
			continue
		}
		one := paths.Single(there.Instr, back)
		p.Consider(report.Candidate{
			Kind: throughFloatKind, Loss: loss, What: syntax.Quote(node) + " takes a 64-bit integer through float64",
			Fixes: report.One(func() *fix.Fix { return report.Choose(one, loss, stay, refusal) }),
		})
	}
}

// inIntegers returns a path whose floats hold every integer.
func inIntegers(path *evaluate.Term) *evaluate.Term {
	return path.Rewrite(func(_, step *evaluate.Term) *evaluate.Term {
		if step.Form.Kind == evaluate.Float && step.Op != evaluate.Input {
			step.Form = evaluate.Form{}
		}
		return step
	})
}
