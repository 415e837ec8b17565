package report

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// message is one line that can be judged alone: what is lost, the witness, and where the value ends up.
// It names that place and gives no line number, so that it stays the same when code moves.
func (p *Pass) message(j *judged) string {
	text := j.What
	if j.Witness != nil && j.harmless == "" {
		text += ": " + j.Witness.Text
	}
	if len(j.Uses) > 0 && j.harmless == "" && j.Uses[0].Instr != j.Step {
		text += "; " + p.destination(j.Uses[0])
	}
	return text
}

// destination says what a use does with a value, and where.
func (p *Pass) destination(use flow.Use) string {
	in := " in " + p.NameOf(use.Instr.Parent())
	by := ""
	if use.Call != nil && use.Call.Func != nil {
		by = " by " + p.nameOfFunc(use.Call.Func)
	}
	switch {
	case use.Is(flow.MadeInteger):
		return "made an integer" + by + in
	case use.Is(flow.Keyed):
		return "used as a key" + by + in
	case use.Is(flow.Encoded):
		return "encoded" + by + in
	case use.Is(flow.Written) && use.Call == nil:
		return "handed to templates by " + p.NameOf(use.Instr.Parent())
	case use.Is(flow.Written | flow.Spelled):
		return "printed" + by + in
	case use.Is(flow.Compared | flow.TestedWhole):
		return "compared" + by + in
	case use.Is(flow.Returned):
		return "returned by " + p.NameOf(use.Instr.Parent())
	case use.Is(flow.Stored) && use.Object != nil && use.Object.Name() != p.NameOf(use.Instr.Parent()):
		return "stored in " + use.Object.Name() + " by " + p.NameOf(use.Instr.Parent())
	case use.Is(flow.Stored):
		return "stored for the caller of " + p.NameOf(use.Instr.Parent())
	case use.Call != nil && use.Call.Func != nil:
		return "passed to " + p.nameOfFunc(use.Call.Func) + in
	case use.Call != nil:
		return "passed to a function value" + in
	}
	return "used" + in
}

func (p *Pass) nameOfFunc(fn *types.Func) string {
	if receiver := fn.Signature().Recv(); receiver != nil && model.Named(receiver.Type()) != nil {
		return model.Named(receiver.Type()).Obj().Name() + "." + fn.Name()
	}
	if fn.Pkg() != nil && fn.Pkg() != p.Types {
		return fn.Pkg().Name() + "." + fn.Name()
	}
	return fn.Name()
}

// way lists the places from the source of a value to its use, apart from the reported one.
func (p *Pass) way(j *judged) []Place {
	var places []Place
	add := func(pos token.Pos, message string) {
		isKnown := slices.ContainsFunc(places, func(place Place) bool { return place.Pos == pos })
		if p.isInFiles(pos) && !isKnown && (j.Step == nil || pos != j.Step.Pos()) {
			places = append(places, Place{pos, message})
		}
	}
	if j.Source != nil {
		add(j.Source.Instr.Pos(), "the value is read here")
	}
	for _, step := range p.stepsAfter(j) {
		if expr, ok := p.At(step.Pos).(ast.Expr); ok && (len(j.Uses) == 0 || step.Pos != j.Uses[0].Pos()) {
			add(step.Pos, "it goes through "+syntax.Quote(expr))
		}
	}
	for _, place := range j.Way {
		add(place.Pos, place.Message)
	}
	if len(j.Uses) > 0 {
		add(j.Uses[0].Pos(), "it is "+p.destination(j.Uses[0]))
	}
	for i := range places {
		places[i].Pos = p.place(places[i].Pos)
	}
	return places
}

// stepsAfter lists the steps of a candidate's path from its source on.
func (p *Pass) stepsAfter(j *judged) []*evaluate.Term {
	if j.Term == nil {
		return nil
	}
	start := j.Term.At(j.Step.Pos())
	if j.Source != nil && j.Term.At(j.Source.Instr.Pos()) != nil {
		start = j.Term.At(j.Source.Instr.Pos())
	}
	if start == nil {
		return nil
	}
	return j.Term.From(start)
}

func (p *Pass) isInFiles(pos token.Pos) bool {
	return slices.ContainsFunc(p.Files, func(file *ast.File) bool { return file.FileStart <= pos && pos <= file.FileEnd })
}
