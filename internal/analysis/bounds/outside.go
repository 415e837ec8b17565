package bounds

import (
	"go/types"
	"regexp"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/author"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// IsOutside reports whether there is evidence that someone else chooses what a source reads, and none that it is validated.
func (r *Ranges) IsOutside(call *flow.Call) bool {
	if len(call.Args) == 0 {
		return false
	}
	input := call.Operand()
	if !call.Has(model.Parses) {
		if input = call.Args[0]; call.InPlace {
			input = call.Args[1]
		}
	}
	if isTakenOnTrust(call) || !call.Has(model.Parses) && r.isValidated(input) {
		return false
	}
	authors := author.Of(r.flow, input, 1)
	return authors&author.Person != 0 || authors&(author.Others|author.Server) != 0 && !r.readsOwnName(call, input)
}

// ownName matches a function that reads back a name under which the program has stored something, or a parameter that holds one.
var ownName = regexp.MustCompile(`(?i:filename)|^(?i:parse|decode|split)\w*Key$|FromKey$`)

func (r *Ranges) readsOwnName(call *flow.Call, input ssa.Value) bool {
	return ownName.MatchString(r.flow.NameOf(call.Instr.Parent())) ||
		slices.ContainsFunc(r.flow.Origins(input, flow.Back{Local: true, Whole: true, Through: func(c *flow.Call) bool { return c.Has(model.Keeps) }}), func(v ssa.Value) bool {
			return flow.IsParameter(v) && ownName.MatchString(v.Name())
		})
}

func (r *Ranges) isValidated(input ssa.Value) bool {
	validates := func(v ssa.Value) bool {
		return v.Parent() != nil && slices.ContainsFunc(r.flow.CallsOn(v, v.Parent()), func(c *flow.Call) bool { return c.Has(model.Validates) })
	}
	return slices.ContainsFunc(r.flow.Origins(input, flow.Back{Whole: true, Stop: validates}), validates)
}

// isTakenOnTrust reports whether a field is parsed with the error dropped, as one is that has been validated before.
func isTakenOnTrust(call *flow.Call) bool {
	if !call.Has(model.Parses) || call.Func.Signature().Recv() != nil || call.Func.Signature().Results().Len() != 2 || call.Result(1) != nil {
		return false
	}
	return flow.IsField(call.Operand()) && syntax.Is(call.Func.Signature().Results().At(0).Type(), types.IsInteger)
}
