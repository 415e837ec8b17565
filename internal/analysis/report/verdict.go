package report

import (
	"cmp"
	"flag"
	"fmt"
	"go/ast"
	"go/token"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// A judged candidate has its level.
type judged struct {
	Candidate
	level    settings.Level
	signals  []*evidence.Signal
	harmless string // why no level reports it
	fixes    []*fix.Fix
	verdict  Verdict
}

// Consider gives a candidate its level. Of several at one node, the one with the lowest level is reported.
func (p *Pass) Consider(c Candidate) {
	if c.Fixes == nil {
		panic("a candidate of the kind " + c.Kind.Name + " has no Fixes")
	}
	j := &judged{Candidate: c}
	switch {
	case c.Checked != "":
		j.harmless = c.Checked
	case c.Step != nil && p.Approximate(p.DeclOf(c.Step.Parent()).Object()):
		j.harmless = "a directive declares the function approximate"
	case c.Witness == nil:
		j.harmless = "no input that was tried, within the types and the guards, comes out changed"
	default:
		j.level, j.signals = evidence.Weigh(p.Package, c.Kind, &c.Loss)
	}
	if j.harmless == "" || j.needsDirective() || settings.Flags.Explain {
		p.candidates = append(p.candidates, j)
	}
}

// needsDirective reports whether a directive on a harmless candidate is in use all the same, since there is a loss to speak of.
func (j *judged) needsDirective() bool { return j.Elsewhere || j.Checked != "" && j.Witness != nil }

// rank orders the candidates at one node, the most telling first.
func (j *judged) rank() int {
	if j.harmless != "" {
		return int(settings.Audit) + 1
	}
	return int(j.level)
}

// conclude reports the candidates that are asked for, and notes what became of the others.
func (p *Pass) conclude(outcome *Outcome) {
	for _, j := range p.candidates {
		if j.harmless == "" || j.needsDirective() {
			j.verdict.Status = p.directives.statusOf(p, j)
		}
	}
	p.reportIdleDirectives()
	slices.SortStableFunc(p.candidates, func(a, b *judged) int {
		return cmp.Or(int(a.Node.Pos()-b.Node.Pos()), int(b.Node.End()-a.Node.End()), a.rank()-b.rank())
	})

	var reported []*judged
	var taken ast.Node
	for _, j := range p.candidates {
		p.decide(j)
		// The closing line says how many more findings strict has.
		isCounted := j.verdict.Status == AboveLevel && j.level != settings.Audit
		switch status := j.verdict.Status; {
		case j.Node == taken:
			continue
		case status == Reported:
			reported = append(reported, j)
		case !settings.Flags.Explain && !isCounted:
			continue
		}
		if j.verdict.Status != Disabled {
			taken = j.Node
		}
		outcome.Verdicts = append(outcome.Verdicts, j.verdict)
	}
	// Imports that no fix needs can be dropped only once all fixes are built.
	for _, j := range reported {
		p.Focus = p.Enclosing(j.Node.Pos())
		j.fixes = slices.DeleteFunc(j.Fixes(), func(f *fix.Fix) bool { return !f.Compiles() })
	}
	for _, j := range reported {
		p.pass.Report(p.diagnostic(j))
	}
}

// decide fills in a candidate's verdict.
func (p *Pass) decide(j *judged) {
	v := &j.verdict
	v.Pos, v.End, v.Kind, v.Level = p.place(j.Node.Pos()), p.place(j.Node.End()), j.Kind.Name, j.level
	// cgo does not mark where the name of a C type stood, so a start may be taken for later than its end.
	v.Pos = min(v.Pos, v.End)
	v.Message = fmt.Sprintf("%s (%s/%s)", p.message(j), p.pass.Analyzer.Name, j.Kind.Name)
	switch choice := p.choices[p.Edit.Source(j.Node.Pos()).Syntax]; {
	case j.harmless != "":
		v.Status = Exact
	case !choice.Wants(p.pass.Analyzer.Name, j.Kind.Name):
		v.Status = Disabled
	case v.Status == Ignored:
	case j.level > choice.Level:
		v.Status = AboveLevel
	default:
		v.Status = Reported
	}
	if !settings.Flags.Explain {
		return
	}
	v.Path, v.Harmless = p.way(j), j.harmless
	if j.harmless == "" && len(j.Uses) == 0 && j.Step != nil {
		v.Harmless = "no use in sight depends on the lost digits"
	}
	if j.Witness != nil {
		v.Witness, v.Everyday = j.Witness.Text, j.Witness.Everyday
	}
	for _, signal := range j.signals {
		v.Signals = append(v.Signals, Signal{signal.Name, string(signal.Effect), signal.Reason})
	}
}

// place leads from cgo's output back to the user's file.
func (p *Pass) place(pos token.Pos) token.Pos {
	source := p.Edit.Source(pos)
	return source.Pos(source.Offset(pos))
}

func (p *Pass) diagnostic(j *judged) analysis.Diagnostic {
	d := analysis.Diagnostic{
		Pos: j.verdict.Pos, End: j.verdict.End, Category: j.Kind.Name,
		Message: j.verdict.Message, URL: p.pass.Analyzer.URL + "#" + j.Kind.Name,
	}
	for _, step := range p.way(j) {
		d.Related = append(d.Related, analysis.RelatedInformation{Pos: step.Pos, Message: step.Message})
	}
	for _, f := range offered(j.fixes) {
		d.SuggestedFixes = append(d.SuggestedFixes, f.Suggestion())
	}
	return d
}

// offered leaves a stock driver's -fix only the fix that it may apply, since it takes the first whatever its class.
func offered(fixes []*fix.Fix) []*fix.Fix {
	applying := flag.Lookup("fix")
	switch {
	case applying == nil || applying.Value.String() != "true" || len(fixes) == 0:
		return fixes
	case settings.Flags.UnsafeFixes:
		return fixes[len(fixes)-1:]
	case fixes[0].IsSafe():
		return fixes[:1]
	}
	return nil
}
