package output

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// Why tells what became of each candidate.
func (p *Printer) Why(candidates []finding.Candidate) string {
	var entries []string
	for _, c := range candidates {
		entry := fmt.Sprintf("%s: %s: %s\n", p.Place(c.Span), c.Rule(), describeStatus(c))
		add := func(label, text string) {
			if text != "" {
				entry += fmt.Sprintf("  %-9s %s\n", label+":", Visible(text))
			}
		}
		add("message", c.Message)
		for i, step := range c.Related {
			add("path", p.pathStep(i, step))
		}
		add("witness", describeWitness(c))
		for _, signal := range c.Signals {
			add("signal", fmt.Sprintf("%s %s the level: %s", signal.Name, signal.Effect, signal.Reason))
		}
		add("harmless", c.Harmless)
		add("level", levelOf(c))
		entries = append(entries, entry)
	}
	return strings.Join(entries, "\n")
}

func describeStatus(c finding.Candidate) string {
	switch c.Status {
	case report.AboveLevel:
		return "reported only with -level=" + c.Level.String()
	case report.Ignored:
		return "ignored by a directive"
	case report.Disabled:
		return "turned off by the settings"
	case report.Exact:
		return "exact, so no level reports it"
	}
	return string(c.Status)
}

func describeWitness(c finding.Candidate) string {
	switch {
	case c.Witness == "":
		return ""
	case c.Everyday:
		return c.Witness + " (an everyday value)"
	}
	return c.Witness + " (an extreme value)"
}

// levelOf returns the lowest level that reports a candidate, or "" if none does.
func levelOf(c finding.Candidate) string {
	if c.Status == report.Exact {
		return ""
	}
	return c.Level.String()
}

type (
	jsonPlace struct {
		File   string `json:"file"`
		Line   int    `json:"line"`
		Column int    `json:"column"`
	}
	jsonCandidate struct {
		jsonPlace
		Pass     string        `json:"pass"`
		Kind     string        `json:"kind"`
		Message  string        `json:"message"`
		Status   report.Status `json:"status"`
		Level    string        `json:"level,omitempty"`
		Witness  string        `json:"witness"`
		Everyday bool          `json:"everyday"`
		Harmless string        `json:"harmless"`
		Signals  []jsonSignal  `json:"signals"`
		Path     []jsonStep    `json:"path"`
	}
	jsonSignal struct {
		Name   string `json:"name"`
		Effect string `json:"effect"`
		Reason string `json:"reason"`
	}
	jsonStep struct {
		jsonPlace
		Message string `json:"message"`
	}
)

// WhyJSON is an array of the candidates, with absolute paths.
func WhyJSON(candidates []finding.Candidate) (string, error) {
	place := func(span finding.Span) jsonPlace { return jsonPlace{span.File, span.Start.Line, span.Start.Column} }
	list := []jsonCandidate{}
	for _, c := range candidates {
		entry := jsonCandidate{
			jsonPlace: place(c.Span), Pass: c.Pass, Kind: c.Kind, Message: c.Message, Status: c.Status, Level: levelOf(c),
			Witness: c.Witness, Everyday: c.Everyday, Harmless: c.Harmless, Signals: []jsonSignal{}, Path: []jsonStep{},
		}
		for _, signal := range c.Signals {
			entry.Signals = append(entry.Signals, jsonSignal{signal.Name, signal.Effect, signal.Reason})
		}
		for _, step := range c.Related {
			entry.Path = append(entry.Path, jsonStep{place(step.Span), step.Message})
		}
		list = append(list, entry)
	}
	data, err := json.MarshalIndent(list, "", "\t")
	return string(data) + "\n", err
}
