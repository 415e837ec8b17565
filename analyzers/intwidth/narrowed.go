package intwidth

// A number from outside is converted to a type that cannot hold it:
//
//	n, err := strconv.ParseInt(s, 10, 64)  ->  n, err := strconv.ParseInt(s, 10, 32)
//	...
//	return int32(n), nil
//
// Where the parser cannot do it, a range check is added.

import (
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var narrowedKind = &evidence.Kind{Name: "narrowed", Standing: evidence.StrictOnly, Signals: []*evidence.Signal{evidence.OwnText}}

func narrowed(p *report.Pass, sources []candidates.Source) {
	// Many sources may reach one conversion. A few of them are enough to tell its level.
	const enough = 4
	considered := map[ssa.Instruction]int{}
	for _, wide := range sources {
		for _, use := range wide.Uses {
			if considered[use.Instr] == enough {
				continue
			}
			if c := cutOf(p, use); c != nil {
				considered[use.Instr]++
				c.considerNarrowed(wide)
			}
		}
	}
}

// cutOf also takes a call to a function of another package that only converts its argument.
func cutOf(p *report.Pass, use flow.Use) *cut {
	if use.How == flow.Converted && !use.Remote {
		return conversionCut(p, use.Instr)
	}
	if use.Call == nil || use.Call.Instr.Value() == nil || p.CallSummary(use.Call).Param(use.Index).Cut == nil {
		return nil
	}
	node, args := p.Operands(use.Call)
	if args == nil {
		return nil
	}
	to := syntax.Deref(use.Call.Func.Signature().Results().At(0).Type())
	return &cut{pass: p, instr: use.Instr, value: use.Value, node: node, operand: args[use.Index].Expr, to: to}
}

func (c *cut) considerNarrowed(wide candidates.Source) {
	p := c.pass
	c.bounds = p.Bounds.Wide(c.value, c.instr)
	if wide.Call.Has(model.Parses) && c.value == wide.Value && wide.Call.Instr.Parent() == c.instr.Parent() {
		// The text may be found to be short after it has been parsed.
		if short := p.Bounds.ByDigits(wide.Call, c.instr, wide.Call.Operand()); short.Within(p.Bounds.OfType(c.to)) {
			c.bounds = c.bounds.Meet(short)
		}
	}
	candidate := report.Candidate{Kind: narrowedKind, Loss: c.loss(), What: syntax.Quote(c.node) + " cuts a number from " + wide.Call.Func.Name() + " with no check"}
	candidate.Source = wide.Call
	if kind := syntax.Kind(c.to); candidate.Witness == nil {
		candidate.Elsewhere = (kind == types.Int || kind == types.Uint) && !c.bounds.Within(interval.Signed(32))
	} else if wide.Call.Op == model.Bytes && c.keepsBits() {
		candidate.Checked = "bits that are read from bytes only get the other sign"
	} else {
		candidate.Checked = c.checked()
	}
	candidate.Fixes = report.One(func() *fix.Fix {
		if f := c.refuseInParser(wide); f != nil {
			judgeRefusal(f, candidate.Loss)
			c.doubtMeantWrap(f, wide.Call)
			return f
		}
		return c.rangeCheck(candidate.Loss)
	})
	p.Consider(candidate)
}
