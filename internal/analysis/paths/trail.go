package paths

import (
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
)

// A Path leads from a start to one use.
type Path struct {
	flow.Use
	Term  *evaluate.Term // computes what the use sees
	Start *evaluate.Term // the step within Term at which the path starts
}

// IsDirect reports whether there is no arithmetic between the start and the use.
func (path Path) IsDirect() bool {
	for _, step := range path.Term.From(path.Start)[1:] {
		if step.IsArithmetic() {
			return false
		}
	}
	return true
}

// A Trail is all that becomes of the number that one instruction makes.
type Trail struct {
	From  ssa.Instruction
	Start *evaluate.Term
	Paths []Path
	Uses  flow.Uses // those at the ends of the paths, and those on the way

	// Partial means that some steps or some uses are missing from the paths, so that no fix can be shown safe.
	Partial bool
}

// Single returns the trail of one path, for a rule that has built the path itself.
func Single(from ssa.Instruction, path Path) *Trail {
	return &Trail{From: from, Start: path.Start, Paths: []Path{path}}
}

// A Route says where a trail starts and how far it goes.
type Route struct {
	From ssa.Instruction

	// Number is what From writes to, if that is not its result.
	Number ssa.Value

	// Through lists the usages, besides arithmetic, whose results the trail goes on with.
	Through flow.Usage

	// Given has terms for values of which the caller knows more than their SSA tells.
	Given map[ssa.Value]*evaluate.Term

	// Toward holds values that lead back to a source before From.
	Toward []ssa.Value
}

// maxPaths is the most uses of one value that are evaluated.
const maxPaths = 16

// Follow finds the trail of a route.
func (f *Finder) Follow(route Route) *Trail {
	goesOn := func(use flow.Use) bool { return f.goesOn(use, route.Through) }
	number, query := f.startOf(route)
	query.Through = goesOn
	uses, holders := f.flow.Follow(number, query)

	toward := map[ssa.Value]bool{}
	for _, holder := range slices.Concat(holders, route.Toward) {
		toward[holder] = true
	}
	newBuilder := func() *builder { return f.newBuilder(route.From, toward, route.Given) }
	trail := &Trail{From: route.From, Start: newBuilder().instruction(route.From, nil), Uses: uses}
	for _, use := range uses {
		const unseen = flow.Logged | flow.Approximated | flow.Precise | flow.Rounded
		if use.Instr == route.From && !use.Is(flow.Stored) || use.How&^unseen == 0 || goesOn(use) || f.overwrites(use) || !f.mayFollow(route.From, use) {
			continue
		}
		if len(trail.Paths) == maxPaths {
			trail.Partial = true
			break
		}
		terms := newBuilder().use(use)
		if terms[0].At(route.From.Pos()) == nil {
			// The way leads through a collection or a field, so the use is taken to see the start itself.
			b := newBuilder()
			b.given[seenBy(use)] = b.instruction(route.From, nil)
			terms, trail.Partial = b.use(use), trail.Partial || uses.Has(flow.Computed|flow.Rounded)
		}
		for _, term := range terms {
			if start := term.At(route.From.Pos()); start != nil {
				trail.Paths = append(trail.Paths, Path{use, term, start})
			} else {
				trail.Partial = true
			}
		}
	}
	return trail
}

func (f *Finder) startOf(route Route) (ssa.Value, flow.Query) {
	result := route.From.(ssa.Value)
	call, _ := f.flow.CallOf(result)
	switch {
	case route.Number != nil:
		return route.Number, flow.Query{Filled: true, At: route.From}
	case call != nil && call.InPlace:
		return call.Args[0], flow.Query{Filled: true, At: route.From}
	}
	return flow.Part(result, 0), flow.Query{}
}

// goesOn reports whether the result of a use is the next step of a path, rather than its end.
func (f *Finder) goesOn(use flow.Use, through flow.Usage) bool {
	call := use.Call
	switch {
	case call == nil:
		return use.Is(flow.Computed | through)
	case call.Role == 0 && call.Op == model.NoOp:
		return mentions(f.flow.CallSummary(call).Result(0).Term, use.Index)
	case use.Index < call.Arg:
		return false
	}
	copies := call.InPlace && call.Has(model.Rounds|model.SetsPrecision)
	return copies || call.Has(model.Computes) || use.Is(through)
}

func mentions(term *evaluate.Term, param int) bool {
	return term != nil && term.Find(func(step *evaluate.Term) bool { return step.Param == param+1 }) != nil
}

// overwrites reports whether a use only gives the number a new value.
func (f *Finder) overwrites(use flow.Use) bool {
	return use.Call != nil && (use.Call.Has(model.ParsesInto) || use.Call.InPlace && use.Index == 0)
}

// mayFollow leaves out the uses of a mutable number that come before it is written.
func (f *Finder) mayFollow(start ssa.Instruction, use flow.Use) bool {
	number, _ := model.NumberOf(use.Value.Type())
	return !number.Mutable || use.Is(flow.Escaped) || f.flow.MayFollow(start, use.Instr) || len(f.flow.CallsOn(use.Value, start.Parent())) == 0
}
