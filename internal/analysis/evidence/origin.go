package evidence

import (
	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// OwnText asks who chooses the number that a loss starts from.
var OwnText = &Signal{
	Name: "own-text", Effect: Dismisses, Reason: "the program or its system writes the text that the number is read from",
	Holds: func(p *flow.Package, loss *Loss) bool {
		if loss.Source == nil && loss.Number != nil && syntax.IsText(loss.Number.Type()) {
			isOwn, _ := ownText(p, loss.Number, 1)
			return isOwn
		}
		return loss.Source != nil && readsOwnText(p, loss.Source)
	},
}

func readsOwnText(p *flow.Package, source *flow.Call) bool {
	var input ssa.Value
	switch {
	case source.Has(model.GivenText|model.Scans) || source.Role == 0 || len(source.Args) == 0:
		return false
	case source.Has(model.Parses):
		input = source.Operand()
	case source.InPlace:
		input = source.Args[1]
	default:
		input = source.Args[0]
	}
	isOwn, _ := ownText(p, input, 1)
	return isOwn
}
