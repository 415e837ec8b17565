package boolstring

// ParseBool picks the type of a text, and takes "1" and "F" for bools too. The fix accepts only the two words.
//
//	if b, err := strconv.ParseBool(cell); err == nil { // gains && strconv.FormatBool(b) == cell
//		return b
//	}
//	return cell

import (
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

var parsedKind = &evidence.Kind{Name: "parsed", Standing: evidence.StrictOnly}

func parsedGuesses(p *report.Pass) {
	for call := range p.Calls(model.ParsesBool) {
		if call.Result(1) == nil || p.Syntax(call) == nil {
			continue
		}
		// Of two findings at one call the first is reported, and the fix of a guess does for both.
		if call.Result(0) != nil {
			considerKept(p, call)
		}
		considerBeforeNumber(p, call)
	}
}

// considerKept is for text that stays text where it is no bool.
func considerKept(p *report.Pass, call *flow.Call) {
	for _, user := range p.Users(call.Result(0)) {
		if boxed, ok := user.(*ssa.MakeInterface); ok {
			considerParsed(guessOf(p, call, boxed, keptAsText(p, boxed, untrimmed(p, call.Args[0]))))
		}
	}
	if merge, at := respelled(p, call); merge != nil {
		considerParsed(guessOf(p, call, at, merge))
	}
}

// respelled finds where the text is replaced by the bool's own spelling, and the call that spells it.
func respelled(p *report.Pass, parse *flow.Call) (merge, at ssa.Instruction) {
	_, holders := p.Follow(parse.Result(0), flow.Query{Local: true})
	isSpelledBy := func(printer *flow.Call) bool {
		if len(printer.Args) == 0 {
			return false
		}
		last := printer.Args[len(printer.Args)-1]
		return slices.Contains(holders, last) || printer.Has(model.Prints) &&
			slices.ContainsFunc(p.Contents(last, flow.Back{Local: true}).Puts, func(put flow.Put) bool { return slices.Contains(holders, put.Value) })
	}
	for _, user := range p.Users(parse.Args[0]) {
		phi, ok := user.(*ssa.Phi)
		if !ok {
			continue
		}
		for _, edge := range phi.Edges {
			if printer, _ := p.CallOf(edge); printer != nil && isSpelledBy(printer) {
				return phi, printer.Instr
			}
		}
	}
	return nil, nil
}

func considerParsed(g *guess) {
	if g == nil {
		return
	}
	c := g.candidate(parsedKind, `the string "T" becomes the bool true, and "F" false`, "ParseBool picks the type of the text")
	c.Fixes = report.One(func() *fix.Fix {
		return g.narrow(`Accept only "true" and "false"`, `"1", "t" and "TRUE" stay text`, "@strconv.FormatBool($1) == $2", "@strconv.FormatBool($1) != $2")
	})
	g.pass.Consider(c)
}

// considerBeforeNumber is for text that is tried as a number only once it has failed as a bool.
func considerBeforeNumber(p *report.Pass, call *flow.Call) {
	g := &guess{Call: call, pass: p, text: untrimmed(p, call.Args[0])}
	for _, number := range p.CallsIn(call.Instr.Parent()) {
		if !number.Has(model.Parses) || !readsNumber(p, number, g.text) || !g.isDecided(number.Instr, false) {
			continue
		}
		g.other = report.Place{Pos: number.Instr.Pos(), Message: "other numbers are read here"}
		c := g.candidate(parsedKind, `"0" and "1" become bools, and "2" a number`, "ParseBool gets the text before "+number.Func.Name()+" does")
		if g.comparesSpelling() {
			c.Checked = "the code tells the digits apart"
		}
		c.Fixes = report.One(func() *fix.Fix {
			return g.narrow("Leave 0 and 1 to the parser of numbers", `"0" and "1" are no longer bools`, `$2 != "0" && $2 != "1"`, `$2 == "0" || $2 == "1"`)
		})
		p.Consider(c)
		return
	}
}

// comparesSpelling reports whether the text is compared with a digit, or with what the code computes.
func (g *guess) comparesSpelling() bool {
	for test := range g.pass.Operations(g.Instr.Parent()) {
		for _, sides := range [][2]ssa.Value{{test.X, test.Y}, {test.Y, test.X}} {
			other, isConstant := flow.Text(sides[1])
			if flow.IsComparison(test.Op) && untrimmed(g.pass, sides[0]) == g.text && (!isConstant || other == "0" || other == "1") {
				return true
			}
		}
	}
	return false
}
