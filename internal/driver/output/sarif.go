package output

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf16"

	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/internal/catalog"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// In a message, SARIF reads [a](b) as a link.
var escapeLink = strings.NewReplacer("](", `\](`)

// fingerprintName is our own, since GitHub's uploader computes primaryLocationLineHash and warns of any other value.
const fingerprintName = "precisionvetLineHash/v1"

// SARIF is a log with one run, whose rules are the kinds.
func (p *Printer) SARIF(report *finding.Report, analyzers []*analysis.Analyzer, version string) (string, error) {
	rules := sarifRules(analyzers, report.Findings)
	run := sarifRun{ColumnKind: "utf16CodeUnits", Results: []sarifResult{}, Invocations: []sarifInvocation{p.invocation(report)}}
	run.Tool.Driver = sarifDriver{Name: "precisionvet", Version: version, InformationURI: "https://github.com/precisionvet/precisionvet", Rules: rules}

	repeats := map[[sha256.Size]byte]int{}
	for _, f := range report.Findings {
		// The fingerprint stays the same when lines are added above, or indented.
		before, after := p.line(f.File, f.Start.Offset)
		sum := sha256.Sum256(fmt.Appendf(nil, "%q %s %s %q", p.artifact(f.File).URI, f.Pass, f.Kind, strings.Fields(before+after)))
		repeats[sum]++
		result := sarifResult{
			RuleID: f.Rule(), Level: "warning", Message: sarifText{escapeLink.Replace(f.Message)},
			RuleIndex:    slices.IndexFunc(rules, func(rule sarifRule) bool { return rule.ID == f.Rule() }),
			Locations:    []sarifLocation{p.location(f.Span, 0, "")},
			Fingerprints: map[string]string{fingerprintName: fmt.Sprintf("%x:%d", sum[:8], repeats[sum])},
		}
		for i, related := range f.Related {
			result.Related = append(result.Related, p.location(related.Span, i+1, related.Message))
		}
		for _, repair := range f.Fixes {
			result.Fixes = append(result.Fixes, p.sarifFix(repair))
		}
		run.Results = append(run.Results, result)
	}
	data, err := json.MarshalIndent(sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}}, "", "  ")
	return string(data) + "\n", err
}

// invocation lists what was not analyzed. It counts as a success, or GitHub would reject the findings in all other packages.
func (p *Printer) invocation(report *finding.Report) sarifInvocation {
	invocation := sarifInvocation{Successful: true}
	notify := func(text string) {
		invocation.Notifications = append(invocation.Notifications, sarifNotification{"error", sarifText{escapeLink.Replace(text)}})
	}
	for _, problem := range report.Problems {
		notify(p.Problem(problem))
	}
	for _, pkg := range report.Skipped {
		notify(pkg + ": not analyzed, because a package that it imports has errors")
	}
	return invocation
}

func sarifRules(analyzers []*analysis.Analyzer, findings []finding.Finding) []sarifRule {
	var rules []sarifRule
	for _, analyzer := range analyzers {
		var kinds []string
		for _, pass := range catalog.Passes {
			if pass.Name == analyzer.Name {
				kinds = slices.Clone(pass.Kinds)
			}
		}
		// A pass also reports the directives for it that do no good.
		for _, f := range findings {
			if f.Pass == analyzer.Name && !slices.Contains(kinds, f.Kind) {
				kinds = append(kinds, f.Kind)
			}
		}
		for _, kind := range kinds {
			rules = append(rules, sarifRuleOf(analyzer, kind))
		}
	}
	return rules
}

func sarifRuleOf(analyzer *analysis.Analyzer, kind string) sarifRule {
	const githubLimit = 1024 // characters in a description
	id := analyzer.Name + "/" + kind
	manual := cmp.Or(KindManual(analyzer, kind), analyzer.Name+" "+analyzer.Doc)
	paragraph, _, _ := strings.Cut(manual, "\n\n")
	full := fmt.Sprintf("%.*s", githubLimit, strings.Join(strings.Fields(paragraph), " "))
	sentence, _, _ := strings.Cut(full, ". ")
	return sarifRule{ID: id, Short: sarifText{sentence}, Full: sarifText{full}, Help: sarifText{manual}, HelpURI: analyzer.URL + "#" + kind}
}

func (p *Printer) artifact(name string) sarifArtifact {
	if target, err := filepath.EvalSymlinks(name); err == nil && filepath.IsLocal(p.Relative(target)) {
		name = target
	}
	return sarifArtifact{(&url.URL{Path: filepath.ToSlash(p.Relative(name))}).String()}
}

func (p *Printer) location(span finding.Span, id int, message string) sarifLocation {
	location := sarifLocation{ID: id, Message: sarifText{escapeLink.Replace(message)}}
	location.Physical.Artifact, location.Physical.Region = p.artifact(span.File), p.region(span.File, span.Start.Offset, span.End.Offset)
	return location
}

func (p *Printer) region(name string, start, end int) sarifRegion {
	at := func(offset int) (line, column int) {
		text := p.text(name)
		before, _ := p.line(name, offset)
		return 1 + bytes.Count(text[:min(offset, len(text))], []byte("\n")), 1 + len(utf16.Encode([]rune(before)))
	}
	var region sarifRegion
	region.StartLine, region.StartColumn = at(start)
	region.EndLine, region.EndColumn = at(end)
	return region
}

func (p *Printer) sarifFix(repair finding.Fix) sarifFix {
	fix := sarifFix{Description: sarifText{repair.Title}}
	for _, edit := range slices.SortedStableFunc(slices.Values(repair.Edits), finding.CompareEdits) {
		if n := len(fix.Changes); n == 0 || fix.Changes[n-1].Artifact != p.artifact(edit.File) {
			fix.Changes = append(fix.Changes, sarifChange{Artifact: p.artifact(edit.File)})
		}
		change := &fix.Changes[len(fix.Changes)-1]
		change.Replacements = append(change.Replacements, sarifReplacement{p.region(edit.File, edit.Start, edit.End), sarifText{edit.New}})
	}
	return fix
}
