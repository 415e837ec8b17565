package jsonnumber

import (
	"fmt"
	"go/types"
	"slices"
	"sync"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A sink is a use that sees a changed number.
type sink struct {
	flow.Use
	kind    *evidence.Kind
	witness *evaluate.Witness
}

// asFloat is an integer of a document within bounds, and the float64 that it is decoded to.
func asFloat(bounds interval.Interval) *evaluate.Term {
	return evaluate.NewInput(evaluate.Form{Kind: evaluate.BigInt}, bounds).To(evaluate.Float64)
}

// These are the witnesses of a number that nothing bounds.
var (
	rounded = sync.OnceValue(func() *evaluate.Witness { return asFloat(interval.All).Witness(evaluate.Search{}) })

	confused = sync.OnceValue(func() *evaluate.Witness {
		return asFloat(interval.All).Then(evaluate.Compare, evaluate.Form{}, asFloat(interval.All)).Witness(evaluate.Search{})
	})

	// The evaluator compares numbers and not their spelling, which is what fmt changes first.
	withExponent = evaluate.Known("2592000 becomes "+fmt.Sprint(float64(2592000)), true)
)

// sinksOf lists the uses of a document that a changed number matters to.
func sinksOf(p *report.Pass, d *candidates.Document) (sinks []sink) {
	for _, use := range d.Uses {
		switch {
		case use.Is(flow.Asserted) && use.Remote:
			// That function wants a float64, and has a finding of its own if it needs more.
			if use.Is(flow.Encoded | flow.Printed | flow.MadeInteger) {
				sinks = append(sinks, sink{use, handedOut, rounded()})
			}
		case use.Is(flow.Asserted):
			sinks = append(sinks, floatSinks(p, flow.Part(use.Instr.(*ssa.TypeAssert), 0))...)
		case use.Call != nil && use.Call.Has(model.StoresFloats):
			// The number would become a float64 there in any case.
		case use.Is(flow.Encoded) && !isDecodedNarrow(p, use), fillsInteger(p, use):
			sinks = append(sinks, sink{use, encoded, rounded()})
		case castsToInteger(p, use):
			sinks = append(sinks, sink{use, integer, rounded()})
		case use.Is(flow.Printed|flow.PrintedWhole) && !isDump(p, use) && !wantsFloatVerb(use.Format):
			sinks = append(sinks, sink{use, printed, printedWitness(use)})
		case comparesDocuments(p, use):
			sinks = append(sinks, sink{use, compared, confused()})
		case use.Is(flow.Escaped) && !isPassedAsStruct(use):
			sinks = append(sinks, sink{use, handedOut, rounded()})
		}
	}
	for _, target := range d.Given {
		if candidates.IsPublished(p.Package, target.Parent()) {
			sinks = append(sinks, sink{flow.Use{How: flow.Stored, Instr: d.Call.Instr, Value: target}, handedOut, rounded()})
		}
	}
	return sinks
}

// isPassedAsStruct reports whether a function is given a struct of a type that it names. Nothing shows that it reads the untyped part.
func isPassedAsStruct(use flow.Use) bool {
	_, isStruct := syntax.Element(use.Value.Type()).Underlying().(*types.Struct)
	return isStruct && use.How == flow.Passed && use.Call != nil && use.Call.Instr.Common().StaticCallee() != nil
}

// wantsFloatVerb reports whether a format is one for a measure, such as %g or %.2f, and not for any number.
func wantsFloatVerb(format flow.Format) bool {
	isWhole := format.Verb == 'f' && format.Precision == 0
	return format.Verb != 0 && !isWhole && (format.Verb != 'v' || format.Precision >= 0)
}

func printedWitness(use flow.Use) *evaluate.Witness {
	// A function from one loose value to its text, such as cast.ToString, writes no exponent.
	isConverter := use.Call != nil && use.Call.Has(model.Prints) && use.Call.Has(model.Reflects) && len(use.Call.Args) == 1
	if isConverter || use.Format.Verb == 'f' || !use.Is(flow.Printed) {
		return rounded()
	}
	return withExponent
}

// isDump reports whether fmt writes out a whole object, in Go's own notation, which is for the programmer's eye.
func isDump(p *report.Pass, use flow.Use) bool {
	if use.Remote || use.Is(flow.Reflected) {
		return false
	}
	_, isMap := p.Same(use.Value).Type().Underlying().(*types.Map)
	return isMap && !syntax.Is(use.Call.Func.Signature().Results().At(0).Type(), types.IsString)
}

// isWide reports whether t is an integer type that holds more digits than a float64.
func isWide(p *report.Pass, t types.Type) bool {
	return syntax.Is(t, types.IsInteger) && p.Paths.FormOf(t).Bits == 64
}

// castsToInteger reports whether a library converts the loose value, as cast.ToInt64 does.
func castsToInteger(p *report.Pass, use flow.Use) bool {
	if use.Call == nil || !use.Call.Has(model.Wide) || !use.Is(flow.Reflected) {
		return false
	}
	result := use.Call.Result(0)
	return result != nil && isWide(p, result.Type()) && len(exactUses(p, result)) > 0
}

// fillsInteger reports whether mapstructure decodes the value into a type with a 64-bit integer.
func fillsInteger(p *report.Pass, use flow.Use) bool {
	call := use.Call
	if call == nil || use.Index != 0 || len(call.Args) < 2 || !call.Has(model.DecodesWeakly|model.Validates) || !syntax.IsAny(call.Args[0].Type()) {
		return false
	}
	return holdsLong(p, call.Args[1])
}

func holdsLong(p *report.Pass, operand ssa.Value) bool {
	return slices.ContainsFunc(p.Concrete(operand, flow.Back{}), func(target ssa.Value) bool {
		return evidence.HoldsInteger(p.Package, target.Type(), 8)
	})
}

// textUses lists what becomes of the text that an encoder returns. It is false for an encoder that writes its text elsewhere.
func textUses(p *report.Pass, encode flow.Use) (flow.Uses, bool) {
	if encode.Remote || encode.Call == nil || encode.Call.Result(0) == nil || syntax.Kind(syntax.Element(encode.Call.Result(0).Type())) == types.Invalid {
		return nil, false
	}
	return p.TraceText(encode.Call.Result(0)), true
}

// isDecodedNarrow reports whether a value is encoded only to be decoded into types that have no place for a long integer.
func isDecodedNarrow(p *report.Pass, encode flow.Use) bool {
	uses, known := textUses(p, encode)
	for _, use := range uses {
		isDecoded := use.Call != nil && use.Call.Has(model.DecodesJSON)
		if isDecoded && holdsLong(p, use.Call.Operand()) || !isDecoded && use.How != flow.Logged {
			return false
		}
	}
	return known
}

// comparesDocuments reports whether decoded data is set against other untyped data, and not against what the code spells out.
func comparesDocuments(p *report.Pass, use flow.Use) bool {
	if !use.Is(flow.Compared) || use.Remote {
		return use.Is(flow.Compared) && use.Is(flow.Reflected)
	}
	var sides []ssa.Value
	if comparison, ok := use.Instr.(*ssa.BinOp); ok {
		sides = []ssa.Value{comparison.X, comparison.Y}
	} else if use.Call != nil && use.Call.Has(model.Equates) {
		sides = use.Call.Args
	}
	untyped := 0
	for _, side := range sides {
		if syntax.IsAny(side.Type()) && slices.ContainsFunc(p.Concrete(side, flow.Back{Local: true}), mayBeDecoded) {
			untyped++
		}
	}
	return untyped >= 2
}

func mayBeDecoded(v ssa.Value) bool {
	switch v.(type) {
	case *ssa.Const, *ssa.MakeMap:
		return false
	}
	return flow.HoldsAny(v.Type())
}
