// Package evidence decides at which level a loss is reported, from its witness and from named signals.
//
// A signal raises or lowers a level and does nothing else. This package holds the only lists of
// words. A signal that reads a name can move a finding between default and strict, and no further.
package evidence

import (
	"go/ast"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// A Loss is what the signals look at.
type Loss struct {
	Node   ast.Node        // where it is reported
	Step   ssa.Instruction // the instruction that loses
	Number ssa.Value       // what the step is given; may be nil
	Source *flow.Call      // the call that reads the value from outside; may be nil
	Term   *evaluate.Term  // the path that has the witness; may be nil
	Leaf   *Leaf           // the part of a decode's target that gets the value; may be nil

	// Uses are those that see the changed value, the gravest first. Without any, only audit reports the loss.
	Uses flow.Uses

	// Witness is nil if the step is exact for every input that can reach it.
	Witness *evaluate.Witness
}

// An Effect is what a signal does to a level.
type Effect string

// Effects.
const (
	Raises    Effect = "raises"    // to default, though the witness is extreme
	Lowers    Effect = "lowers"    // to strict
	Dismisses Effect = "dismisses" // to audit; such a signal never reads a name of the user's
)

// A Signal is one piece of evidence on whether a loss happens in practice, and matters.
type Signal struct {
	Name   string
	Effect Effect
	Reason string
	Holds  func(*flow.Package, *Loss) bool
}

// A Standing is the level that a kind of loss starts from.
type Standing uint8

// Standings.
const (
	ByWitness  Standing = iota // default if the witness is an everyday one, or a signal raises it
	PlainForm                  // default, since users ask for this form as such
	StrictOnly                 // never default, since too few of its findings are worth a change
)

// A Kind is a kind of loss, and the evidence that bears on it.
type Kind struct {
	Name     string
	Standing Standing
	Signals  []*Signal
}

// Weigh gives the level of a loss that has a witness, and the signals that hold for it.
func Weigh(p *flow.Package, kind *Kind, loss *Loss) (settings.Level, []*Signal) {
	if len(loss.Uses) == 0 {
		return settings.Audit, nil
	}
	var held []*Signal
	effects := map[Effect]bool{}
	for _, signal := range slices.Concat(kind.Signals, []*Signal{Screened, SupportsTests}) {
		// Once only strict is left, most signals have nothing to add.
		isMoot := signal.Effect != Dismisses && (effects[Lowers] || kind.Standing == StrictOnly) && !settings.Flags.Explain
		if !isMoot && signal.Holds(p, loss) {
			held, effects[signal.Effect] = append(held, signal), true
		}
	}
	switch {
	case effects[Dismisses]:
		return settings.Audit, held
	case effects[Lowers] || kind.Standing == StrictOnly:
		return settings.Strict, held
	case kind.Standing == PlainForm || loss.Witness.Everyday || effects[Raises]:
		return settings.Default, held
	}
	return settings.Strict, held
}
