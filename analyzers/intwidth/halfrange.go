package intwidth

// A uint64 is read by a parser for signed numbers, which refuses the upper half, and a caller drops that error:
//
//	n, err := strconv.ParseInt(s, 10, 64)  ->  n, err := strconv.ParseUint(s, 10, 64)
//	...
//	return uint64(n), nil

import (
	"go/types"
	"math"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var halfRangeKind = &evidence.Kind{Name: "half-range", Standing: evidence.StrictOnly, Signals: []*evidence.Signal{evidence.OwnText}}

func halfRanges(p *report.Pass, sources []candidates.Source) {
	for _, wide := range sources {
		parse := wide.Call
		if !parse.Has(model.Parses) || parse.Func.Signature().Recv() != nil || !interval.Int64.Within(p.Bounds.OfType(wide.Value.Type())) || !syntax.Is(wide.Value.Type(), types.IsInteger) {
			continue
		}
		for _, user := range p.Users(wide.Value) {
			// Where a negative number gets through, the conversion has a finding of its own.
			if c := conversionCut(p, user); c != nil && syntax.Kind(c.to) == types.Uint64 && c.isOnlyConverted() && isUpperHalfMissing(p.Bounds.Wide(c.value, user)) {
				c.considerHalfRange(parse)
				break
			}
		}
	}
}

func isUpperHalfMissing(bounds interval.Interval) bool {
	return bounds.Within(interval.Natural) && bounds.Has(interval.Int64.Hi)
}

func (c *cut) considerHalfRange(parse *flow.Call) {
	p := c.pass
	expr, args := p.Operands(parse)
	dropping := droppingError(p, parse)
	if args == nil || dropping == nil {
		return
	}
	first := strconv.FormatUint(math.MaxInt64+1, 10)
	witness := evaluate.Known(`"`+first+`" fails, and `+p.NameOf(dropping.Instr.Parent())+" drops the error", false)
	p.Consider(report.Candidate{
		Kind: halfRangeKind, What: syntax.Quote(expr) + " reads only the lower half of a uint64",
		Loss: evidence.Loss{Node: expr, Step: parse.Instr, Source: parse, Witness: witness, Uses: keptUses(p, c.instr.(ssa.Value))},
		Way:  []report.Place{{Pos: dropping.Instr.Pos(), Message: "the error is dropped here"}},
		Fixes: report.One(func() *fix.Fix {
			if p.Edit.Binding(expr) == nil {
				return nil
			}
			f, template := p.Edit.New("Parse an unsigned number", nil), "@strconv.ParseUint($0, 10, 64)"
			if parse.Base > 0 {
				template = "@strconv.ParseUint($0, $1, $2)"
			}
			f.Rewrite(expr, template, fix.Args(args...))
			f.Doubt(`"+80" is refused`)
			return f
		}),
	})
}

// droppingError returns a call that takes the number of the parser's function without its error, or nil.
func droppingError(p *report.Pass, parse *flow.Call) *flow.Call {
	fn := parse.Instr.Parent()
	if results := fn.Signature.Results(); parse.Result(1) == nil || results.Len() != 2 || !syntax.IsError(results.At(1).Type()) {
		return nil
	}
	calls, _ := p.Callers(fn)
	if i := slices.IndexFunc(calls, func(call *flow.Call) bool { return call.Result(0) != nil && call.Result(1) == nil }); i >= 0 {
		return calls[i]
	}
	return nil
}
