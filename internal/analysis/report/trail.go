package report

import (
	"go/ast"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
)

// A Question asks which paths of a trail get an input wrong.
type Question struct {
	// Matters accepts the paths whose use is of this kind's concern.
	Matters func(paths.Path) bool

	// Suspect leads from the start of a path to the step that is to blame. If it is nil, the start is.
	Suspect func(start *evaluate.Term) *evaluate.Term

	InRange, OnlyEveryday, OnlyWhole bool // as in evaluate.Search
}

func (q Question) search(start *evaluate.Term) evaluate.Search {
	if q.Suspect != nil {
		start = q.Suspect(start)
	}
	return evaluate.Search{Suspect: start, InRange: q.InRange, OnlyEveryday: q.OnlyEveryday, OnlyWhole: q.OnlyWhole}
}

// Examine runs the paths of a trail. If none that matters goes wrong, the loss has no uses, and its witness is that of the start alone.
func Examine(node ast.Node, trail *paths.Trail, q Question) evidence.Loss {
	type wrong struct {
		paths.Path
		witness *evaluate.Witness
	}
	var found []wrong
	for _, path := range trail.Paths {
		if q.Matters(path) {
			if witness := path.Term.Witness(q.search(path.Start)); witness != nil {
				found = append(found, wrong{path, witness})
			}
		}
	}
	loss := evidence.Loss{Node: node, Step: trail.From, Term: trail.Start}
	if len(found) == 0 {
		loss.Witness = trail.Start.Witness(q.search(trail.Start))
		return loss
	}
	// An everyday witness says more than an extreme one, and a use in sight more than an escape.
	rank := func(w wrong) (rank int) {
		if !w.witness.Everyday {
			rank += 2
		}
		if w.Is(flow.Escaped) {
			rank++
		}
		return rank
	}
	slices.SortStableFunc(found, func(a, b wrong) int { return rank(a) - rank(b) })
	loss.Term, loss.Witness = found[0].Term, found[0].witness
	for _, each := range found {
		loss.Uses = append(loss.Uses, each.Use)
	}
	return loss
}

// A Remedy is one way to fix a loss: as a change to each path, and as edits.
type Remedy struct {
	Path func(paths.Path) *evaluate.Term

	// Write returns nil if the code does not allow for the edits.
	Write func() *fix.Fix
}

// Choose writes the first remedy that mends every input, or else the first that mends the witness, or else the first that
// is left. One that makes an everyday input worse is never chosen. The fix is safe only if no right result changes.
func Choose(trail *paths.Trail, loss evidence.Loss, remedies ...Remedy) *fix.Fix {
	judgements := make([]*evaluate.Judgement, len(remedies))
	for _, isGoodEnough := range []func(evaluate.Judgement) bool{
		func(j evaluate.Judgement) bool { return j.Repairs && j.Complete },
		func(j evaluate.Judgement) bool { return j.Repairs },
		func(evaluate.Judgement) bool { return true },
	} {
		for i, remedy := range remedies {
			if judgements[i] == nil {
				judgements[i] = new(judge(trail, loss, remedy))
			}
			if j := *judgements[i]; j.Breaks || !isGoodEnough(j) {
				continue
			}
			if f := remedy.Write(); f != nil && f.Compiles() {
				f.Judged(*judgements[i])
				if trail.Partial {
					f.Doubt("not every use is in sight")
				}
				return f
			}
		}
	}
	return nil
}

func judge(trail *paths.Trail, loss evidence.Loss, remedy Remedy) evaluate.Judgement {
	all := trail.Paths
	if len(loss.Uses) == 0 {
		all = append(slices.Clip(all), paths.Path{Term: trail.Start, Start: trail.Start})
	}
	j := evaluate.Judgement{Repairs: true, Complete: true}
	for _, path := range all {
		var witness *evaluate.Witness
		if path.Term == loss.Term {
			witness = loss.Witness
		}
		j = j.Also(path.Term, remedy.Path(path), witness)
	}
	return j
}

// AtStart makes a Remedy.Path that changes the start of each path, wherever the path goes through it.
func AtStart(change func(start *evaluate.Term) *evaluate.Term) func(paths.Path) *evaluate.Term {
	return func(path paths.Path) *evaluate.Term {
		return path.Term.Rewrite(func(old, copied *evaluate.Term) *evaluate.Term {
			if old == path.Start || old.Pos == path.Start.Pos && old.Op == path.Start.Op && old.Form == path.Start.Form {
				return change(copied)
			}
			return copied
		})
	}
}

// RefuseOverflow is the remedy for a path that ends in the conversion of a float, which refuses one that the integer cannot hold.
func (p *Pass) RefuseOverflow(conversion *ast.CallExpr) Remedy {
	to := p.Paths.FormOf(p.Info.TypeOf(conversion))
	bits := uint(to.Limits().Hi.BitLen())
	return Remedy{
		Path: func(path paths.Path) *evaluate.Term {
			return path.Term.Rewrite(func(old, step *evaluate.Term) *evaluate.Term {
				if old.Pos == conversion.Lparen && old.Op == evaluate.Convert {
					return step.Args[0].Refusing(evaluate.Gapless, evaluate.Precision(bits)).To(to)
				}
				return step
			})
		},
		Write: func() *fix.Fix {
			f := p.Edit.New("Refuse numbers that overflow", nil)
			f.Guard(f.Beyond(conversion.Args[0], bits, "%v is too large for an integer"))
			return f
		},
	}
}
