package output

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf16"

	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// These types are the parts of SARIF 2.1.0 that are used.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver sarifDriver `json:"driver"`
		} `json:"tool"`
		ColumnKind  string            `json:"columnKind"`
		Invocations []sarifInvocation `json:"invocations"`
		Results     []sarifResult     `json:"results"`
	}
	sarifDriver struct {
		Name           string      `json:"name"`
		Version        string      `json:"version"`
		InformationURI string      `json:"informationUri"`
		Rules          []sarifRule `json:"rules"`
	}
	sarifRule struct {
		ID      string    `json:"id"`
		Short   sarifText `json:"shortDescription"`
		Full    sarifText `json:"fullDescription"`
		Help    sarifText `json:"help"`
		HelpURI string    `json:"helpUri"`
	}
	sarifInvocation struct {
		Successful    bool                `json:"executionSuccessful"`
		Notifications []sarifNotification `json:"toolExecutionNotifications,omitempty"`
	}
	sarifNotification struct {
		Level   string    `json:"level"`
		Message sarifText `json:"message"`
	}
	sarifResult struct {
		RuleID       string            `json:"ruleId"`
		RuleIndex    int               `json:"ruleIndex"`
		Level        string            `json:"level"`
		Message      sarifText         `json:"message"`
		Locations    []sarifLocation   `json:"locations"`
		Related      []sarifLocation   `json:"relatedLocations,omitempty"`
		Fingerprints map[string]string `json:"partialFingerprints"`
		Fixes        []sarifFix        `json:"fixes,omitempty"`
	}
	sarifLocation struct {
		ID       int `json:"id,omitempty"`
		Physical struct {
			Artifact sarifArtifact `json:"artifactLocation"`
			Region   sarifRegion   `json:"region"`
		} `json:"physicalLocation"`
		Message sarifText `json:"message,omitzero"`
	}
	sarifArtifact struct {
		URI string `json:"uri"`
	}
	sarifRegion struct {
		StartLine   int `json:"startLine"`
		StartColumn int `json:"startColumn"`
		EndLine     int `json:"endLine"`
		EndColumn   int `json:"endColumn"`
	}
	sarifFix struct {
		Description sarifText     `json:"description"`
		Changes     []sarifChange `json:"artifactChanges"`
	}
	sarifChange struct {
		Artifact     sarifArtifact      `json:"artifactLocation"`
		Replacements []sarifReplacement `json:"replacements"`
	}
	sarifReplacement struct {
		Deleted  sarifRegion `json:"deletedRegion"`
		Inserted sarifText   `json:"insertedContent"`
	}
	sarifText struct {
		Text string `json:"text"`
	}
)

// In a message, SARIF reads [a](b) as a link.
var escapeLink = strings.NewReplacer("](", `\](`)

// SARIF is a log with one run.
func (p *Printer) SARIF(report *finding.Report, analyzers []*analysis.Analyzer, version string) (string, error) {
	run := sarifRun{ColumnKind: "utf16CodeUnits", Results: []sarifResult{}}
	run.Tool.Driver = sarifDriver{Name: "precisionvet", Version: version, InformationURI: "https://github.com/precisionvet/precisionvet"}
	for _, a := range analyzers {
		paragraphs := strings.SplitN(a.Name+" "+a.Doc, "\n\n", 3)
		run.Tool.Driver.Rules = append(run.Tool.Driver.Rules, sarifRule{
			ID: a.Name, Short: sarifText{paragraphs[0]}, Help: sarifText{a.Name + " " + a.Doc}, HelpURI: a.URL,
			Full: sarifText{strings.Join(strings.Fields(paragraphs[0]+" "+paragraphs[1]), " ")},
		})
	}
	invocation := sarifInvocation{Successful: len(report.Problems) == 0}
	for _, problem := range report.Problems {
		invocation.Notifications = append(invocation.Notifications, sarifNotification{"error", sarifText{escapeLink.Replace(p.Problem(problem))}})
	}
	run.Invocations = []sarifInvocation{invocation}

	repeats := map[[sha256.Size]byte]int{}
	for _, f := range report.Findings {
		// The fingerprint stays the same when lines are added above, or indented.
		before, after := p.line(f.File, f.Start.Offset)
		sum := sha256.Sum256(fmt.Appendf(nil, "%q %s %s %q", p.artifact(f.File).URI, f.Pass, f.Kind, strings.Fields(before+after)))
		repeats[sum]++
		result := sarifResult{
			RuleID: f.Pass, Level: "warning", Message: sarifText{escapeLink.Replace(f.Message)},
			RuleIndex:    slices.IndexFunc(analyzers, func(a *analysis.Analyzer) bool { return a.Name == f.Pass }),
			Locations:    []sarifLocation{p.location(f.Span, 0, "")},
			Fingerprints: map[string]string{"primaryLocationLineHash": fmt.Sprintf("%x:%d", sum[:8], repeats[sum])},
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

func (p *Printer) artifact(name string) sarifArtifact {
	if target, err := filepath.EvalSymlinks(name); err == nil && filepath.IsLocal(p.Relative(target)) {
		name = target
	}
	return sarifArtifact{(&url.URL{Path: filepath.ToSlash(p.Relative(name))}).String()}
}

func (p *Printer) location(span finding.Span, id int, message string) sarifLocation {
	location := sarifLocation{ID: id, Message: sarifText{message}}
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
