package evidence

// These signals bear on integers that are cut or change their sign.

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// Signals on integers.
var (
	BitPattern = &Signal{
		Name: "bit-pattern", Effect: Lowers, Reason: "the number is read from bytes, or from hexadecimal, octal or binary text",
		Holds: func(_ *flow.Package, loss *Loss) bool {
			return loss.Source.Op == model.Bytes || loss.Source.Radix() != 10 && loss.Source.Radix() != 0
		},
	}

	Converter = &Signal{
		Name: "converter", Effect: Raises, Reason: "an exported function returns the number, and has an error with which to refuse it",
		Holds: func(p *flow.Package, loss *Loss) bool {
			fn, results := p.DeclOf(loss.Step.Parent()).Func, loss.Step.Parent().Signature.Results()
			if fn == nil || !p.IsPublic(fn) || results.Len() != 2 || !syntax.IsError(results.At(1).Type()) {
				return false
			}
			return types.Identical(results.At(0).Type(), loss.Step.(ssa.Value).Type()) && loss.Uses.Has(flow.Returned)
		},
	}

	Validated = &Signal{
		Name: "validated", Effect: Lowers, Reason: "an earlier call, or a function that it runs, asks whether a number fits 64 bits",
		Holds: func(p *flow.Package, loss *Loss) bool {
			asks := func(call *flow.Call) bool { return call.Op == model.IsInt64 || call.Op == model.IsUint64 }
			return slices.ContainsFunc(p.CallsIn(loss.Step.Parent()), func(call *flow.Call) bool {
				if !p.Precedes(call.Instr, loss.Step) {
					return false
				}
				callees, _ := p.Callees(call)
				return asks(call) || len(callees) == 1 && slices.ContainsFunc(p.CallsIn(callees[0]), asks)
			})
		},
	}

	Amount = &Signal{
		Name: "token-amount", Effect: Raises, Reason: "the number is named for a token's smallest unit, of which ten tokens pass 2^63",
		Holds: func(p *flow.Package, loss *Loss) bool { return tokenWords.in(namesAround(p, loss)...) },
	}

	Nanoseconds = &Signal{
		Name: "nanoseconds", Effect: Raises, Reason: "the number is a time in nanoseconds, which has been past 2^53 since 1970",
		Holds: func(_ *flow.Package, loss *Loss) bool { return loss.Source.Op == model.Clock },
	}
)

var tokenWords = newVocabulary("wei atto")
