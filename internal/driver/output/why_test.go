package output

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/settings"
)

func at(line int) finding.Span {
	return finding.Span{File: "a.go", Start: finding.Point{Line: line, Column: 2}}
}

var candidates = []finding.Candidate{
	{
		Finding: finding.Finding{
			Span: at(5), Pass: "p", Kind: "k", Message: "it is cut", Level: settings.Strict,
			Related: []finding.Related{{Span: at(3), Message: "read"}, {Span: at(7), Message: "stored"}},
		},
		Status: report.AboveLevel, Witness: "300 becomes 44", Everyday: true,
		Signals: []report.Signal{{Name: "system", Effect: "lowers", Reason: "a\nb"}},
	},
	{Finding: finding.Finding{Span: at(9), Pass: "p", Kind: "k"}, Status: report.Exact, Harmless: "it is checked"},
}

func TestWhyShowsEveryPart(t *testing.T) {
	const want = `a.go:5:2: p/k: reported only with -level=strict
  message:  it is cut
  path:     1. a.go:3:2: read
  path:     2. a.go:7:2: stored
  witness:  300 becomes 44 (an everyday value)
  signal:   system lowers the level: a\nb
  level:    strict

a.go:9:2: p/k: exact, so no level reports it
  harmless: it is checked
`
	if got := new(Printer).Why(candidates); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestWhyJSONKeepsItsSchema(t *testing.T) {
	const want = `[{"file":"a.go","line":5,"column":2,"pass":"p","kind":"k","message":"it is cut","status":"above-level","level":"strict",` +
		`"witness":"300 becomes 44","everyday":true,"harmless":"","signals":[{"name":"system","effect":"lowers","reason":"a\nb"}],` +
		`"path":[{"file":"a.go","line":3,"column":2,"message":"read"},{"file":"a.go","line":7,"column":2,"message":"stored"}]},` +
		`{"file":"a.go","line":9,"column":2,"pass":"p","kind":"k","message":"","status":"exact",` +
		`"witness":"","everyday":false,"harmless":"it is checked","signals":[],"path":[]}]`
	text, err := WhyJSON(candidates)
	if err != nil {
		t.Fatal(err)
	}
	var got bytes.Buffer
	if err := json.Compact(&got, []byte(text)); err != nil || got.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &got, want)
	}
}
