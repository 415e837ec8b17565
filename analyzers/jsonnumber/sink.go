package jsonnumber

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A sink is a use that a rounded number matters to.
type sink struct {
	flow.Use
	kind, message string
	short         bool // it goes wrong from seven digits, not only past 2^53
}

const rounds = "9007199254740993 becomes 9007199254740992"

func firstSink(p *report.Pass, decode *flow.Call, uses flow.Uses) *sink {
	var printed *sink
	for _, use := range uses {
		if use.Remote && use.Fate&flow.Asserted != 0 {
			// That function wants a float64, and no fix here can give it more.
			continue
		}
		switch {
		case use.Fate == flow.Asserted:
			if found := assertedSink(p, use.Instr.(*ssa.TypeAssert)); found != nil && use.Hint != flow.Textual && (use.Hint != flow.Measure || found.short) {
				return found
			}
		case use.Hint == flow.Textual, use.Hint == flow.Measure && use.Fate&flow.Printed == 0:
		case use.Fate&flow.Encoded != 0 && !holdsOnlyHinted(p.Same(use.Value).Type()) && !isDecodedNarrow(p, use) && !isModel(p, decode, use):
			return &sink{use, "encoded", "encoded again: " + rounds, false}
		case use.Call != nil && use.Index == 0 && use.Call.Has(model.DecodesWeakly|model.Validates) && fillsInteger(p, use.Call):
			return &sink{use, "encoded", "decoded into a 64-bit integer: " + rounds, false}
		case use.Fate&flow.Printed != 0 && printed == nil && !isDump(p, use):
			printed = &sink{use, "printed", "printed: " + rounds + ", and 2592000 can become 2.592e+06", true}
		}
	}
	return printed
}

// isDump reports whether fmt prints a whole object, in Go's own notation, which is for the programmer's eye.
func isDump(p *report.Pass, use flow.Use) bool {
	_, isMap := p.Same(use.Value).Type().Underlying().(*types.Map)
	return isMap && !use.Remote && use.Fate&flow.Reflected == 0
}

func fillsInteger(p *report.Pass, call *flow.Call) bool {
	return slices.ContainsFunc(p.Concrete(call.Args[1], flow.Back{}), func(target ssa.Value) bool {
		return hasLeaf(target.Type(), func(t types.Type, name string) bool { return syntax.Is64(t) && !syntax.IsMeasure(name) })
	})
}

// assertedSink returns the use that treats an asserted float64 as an integer, or nil.
func assertedSink(p *report.Pass, assert *ssa.TypeAssert) *sink {
	if knowsNumber(p, assert) {
		return nil
	}
	for _, use := range p.Trace(flow.Part(assert, 0), flow.Query{}) {
		// A float that is kept in a field has become the program's own kind of number.
		if use.Remote || slices.ContainsFunc(p.Origins(use.Value, flow.Back{Stop: isStoredFloat}), isStoredFloat) {
			continue
		}
		if use.Fate == flow.MadeInteger && isIdentifier(p, use.Instr.(ssa.Value)) && !isCapped(p, use) {
			return &sink{use, "integer", "made an integer: " + rounds, false}
		}
		if use.Fate == flow.PrintedWhole || use.Fate == flow.Printed && isArm(p, assert) {
			if use.Instr.Parent() == assert.Parent() {
				return &sink{use, "printed", "printed: " + rounds, use.Fate == flow.Printed && use.Call.Bits == 0}
			}
		}
	}
	return nil
}

// isCapped reports whether the code refuses a float that is too large to be exact.
func isCapped(p *report.Pass, use flow.Use) bool {
	return p.Ranges.Trusted(use.Value, use.Instr).Meet(interval.Natural).Within(interval.Float64)
}

func isStoredFloat(v ssa.Value) bool {
	return flow.Member(v) != nil && syntax.Is(v.Type(), types.IsFloat)
}

// isIdentifier reports whether an integer has 64 bits and is more than a measure.
func isIdentifier(p *report.Pass, integer ssa.Value) bool {
	return syntax.Is64(integer.Type()) && p.NeedsEveryDigit(integer)
}

// isDecodedNarrow reports whether a value is encoded only to be decoded into types that have no place for a long integer.
func isDecodedNarrow(p *report.Pass, encode flow.Use) bool {
	if encode.Remote || encode.Call == nil || encode.Call.Result(0) == nil || syntax.IsError(encode.Call.Result(0).Type()) {
		return false
	}
	return !slices.ContainsFunc(p.TraceText(encode.Call.Result(0)), func(use flow.Use) bool {
		if use.Call == nil || !use.Call.Has(model.DecodesJSON) || isMethod(use.Call) {
			return use.Fate != flow.Logged
		}
		return slices.ContainsFunc(p.Concrete(use.Call.Operand(), flow.Back{}), func(target ssa.Value) bool { return mayBeLong(p, target.Type(), false) })
	})
}
