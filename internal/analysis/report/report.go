// Package report turns rules into analyzers. It is the one wrapper round
// pass.Report, so directives and the classes of fixes work under every driver.
package report

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/facts"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// Manuals is where the page of each pass is published.
const Manuals = "https://github.com/precisionvet/precisionvet/blob/main/docs/passes/"

// A Pass is what a rule works with.
type Pass struct {
	*flow.Package
	Ranges *bounds.Ranges
	Edit   *fix.Editor

	findings []Finding
	reported map[ast.Node]bool
}

// A Finding is one loss.
type Finding struct {
	Node    ast.Node
	Kind    string
	Message string
	Related []Related

	// Fixes has one fix, or a safe one and then a fuller one that needs review.
	Fixes []*fix.Fix

	// Dormant means that there is a loss only on other platforms. It is
	// not reported, but a directive for it is in use.
	Dormant bool
}

// Related is the source or the sink of a finding.
type Related struct {
	Pos     token.Pos
	Message string
}

// New makes an analyzer of rules. doc is the source of the package's doc.go.
func New(name, doc string, rules ...func(*Pass)) *analysis.Analyzer {
	a := &analysis.Analyzer{
		Name:       name,
		Doc:        manual(name, doc),
		URL:        Manuals + name + ".md",
		Requires:   []*analysis.Analyzer{facts.Analyzer},
		ResultType: reflect.TypeFor[*Outcome](),
		Run: func(pass *analysis.Pass) (any, error) {
			shared := pass.ResultOf[facts.Analyzer].(*facts.Package)
			outcome := new(Outcome)
			return outcome, shared.With(func(f *flow.Package) {
				p := &Pass{
					Package: f, Ranges: bounds.New(f), Edit: fix.NewEditor(pass, f.Index),
					reported: map[ast.Node]bool{},
				}
				for _, rule := range rules {
					rule(p)
				}
				p.applyDirectives(name)
				p.send(pass, outcome)
			})
		},
	}
	settings.Register(&a.Flags)
	return a
}

// manual returns a package's comment, less its opening "Package name".
func manual(name, doc string) string {
	file, err := parser.ParseFile(token.NewFileSet(), name, doc, parser.PackageClauseOnly|parser.ParseComments)
	if err != nil {
		panic(err)
	}
	return strings.TrimSpace(strings.TrimPrefix(file.Doc.Text(), "Package "+name+" "))
}

// Reported reports whether there is a finding at a node.
func (p *Pass) Reported(n ast.Node) bool { return p.reported[n] }

// Report adds a finding, unless its node has one already.
func (p *Pass) Report(f Finding) {
	if !p.reported[f.Node] {
		p.reported[f.Node] = true
		p.findings = append(p.findings, f)
	}
}

// Found is Report for a finding with one related place and one fix.
func (p *Pass) Found(node ast.Node, kind, message string, related Related, repair *fix.Fix) {
	p.Report(Finding{Node: node, Kind: kind, Message: message, Related: []Related{related}, Fixes: []*fix.Fix{repair}})
}

// Sink describes where a value goes.
func Sink(use flow.Use) Related {
	return Related{use.Pos(), "the value is " + use.Fate.String() + " here"}
}

func (p *Pass) send(pass *analysis.Pass, outcome *Outcome) {
	// The stock drivers apply a finding's first fix, whatever its class.
	applying := flag.Lookup("fix") != nil && flag.Lookup("fix").Value.String() == "true"
	place := func(pos token.Pos) token.Pos {
		source := p.Edit.Source(pos)
		return source.Pos(source.Offset(pos))
	}
	slices.SortStableFunc(p.findings, func(a, b Finding) int { return int(a.Node.Pos() - b.Node.Pos()) })
	for _, f := range p.findings {
		if f.Dormant || !settings.Flags.Tests && p.supportsTests(pass, f.Node) {
			continue
		}
		diagnostic := analysis.Diagnostic{
			Pos: place(f.Node.Pos()), End: place(f.Node.End()), Category: f.Kind,
			Message: fmt.Sprintf("%s (%s/%s)", f.Message, pass.Analyzer.Name, f.Kind),
			URL:     pass.Analyzer.URL + "#" + f.Kind,
		}
		for _, related := range f.Related {
			if p.inFiles(related.Pos) {
				diagnostic.Related = append(diagnostic.Related, analysis.RelatedInformation{Pos: place(related.Pos), Message: related.Message})
			}
		}
		for i, repair := range f.Fixes {
			if !applying || settings.Flags.UnsafeFixes && i == len(f.Fixes)-1 || !settings.Flags.UnsafeFixes && repair.IsSafe() {
				diagnostic.SuggestedFixes = append(diagnostic.SuggestedFixes, repair.Suggestion())
			}
		}
		verdict := Verdict{Pos: diagnostic.Pos, End: diagnostic.End, Kind: f.Kind, Message: diagnostic.Message, Status: Reported}
		if f.Kind == "encoded" {
			verdict.Level = settings.Strict
		}
		choice, err := settings.For(p.Fset.File(diagnostic.Pos).Name())
		switch {
		case err != nil:
			panic(err)
		case !choice.Wants(pass.Analyzer.Name, f.Kind):
			verdict.Status = Disabled
		case verdict.Level > choice.Level:
			verdict.Status = AboveLevel
		default:
			pass.Report(diagnostic)
		}
		outcome.Verdicts = append(outcome.Verdicts, verdict)
	}
}

func (p *Pass) inFiles(pos token.Pos) bool {
	return slices.ContainsFunc(p.Files, func(file *ast.File) bool { return file.FileStart <= pos && pos <= file.FileEnd })
}

// Adapt returns a copy of an analyzer whose diagnostics are changed before a driver sees them.
func Adapt(analyzer *analysis.Analyzer, change func(*analysis.Pass, *analysis.Diagnostic)) *analysis.Analyzer {
	adapted := *analyzer
	adapted.Run = func(pass *analysis.Pass) (any, error) {
		inner := *pass
		inner.Report = func(d analysis.Diagnostic) {
			change(pass, &d)
			pass.Report(d)
		}
		return analyzer.Run(&inner)
	}
	return &adapted
}
