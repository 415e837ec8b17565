package typecheck

import (
	"cmp"
	"go/token"

	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/settings"
)

func (u *Unit) span(pos, end token.Pos) finding.Span {
	start := u.Fset.PositionFor(pos, false)
	return finding.Span{File: start.Filename, Start: point(start), End: point(u.Fset.PositionFor(cmp.Or(end, pos), false))}
}

func (u *Unit) finding(analyzer *analysis.Analyzer, d analysis.Diagnostic) finding.Finding {
	f := finding.Finding{Span: u.span(d.Pos, d.End), Package: u.ID, Pass: analyzer.Name, Kind: d.Category, Message: d.Message, URL: d.URL}
	for _, related := range d.Related {
		f.Related = append(f.Related, finding.Related{Span: u.span(related.Pos, related.End), Message: related.Message})
	}
	for _, suggested := range d.SuggestedFixes {
		repair := finding.Fix{Title: suggested.Message}
		for _, edit := range suggested.TextEdits {
			at := u.span(edit.Pos, edit.End)
			repair.Edits = append(repair.Edits, finding.Edit{File: at.File, Start: at.Start.Offset, End: at.End.Offset, New: string(edit.NewText)})
		}
		f.Fixes = append(f.Fixes, repair)
	}
	return f
}

// takeVerdicts gives the findings of a pass their levels, and keeps what the pass did not report.
func (u *Unit) takeVerdicts(result *Result, reported []finding.Finding, analyzer *analysis.Analyzer, outcome *report.Outcome) {
	type identity struct {
		span finding.Span
		kind string
	}
	levels := map[identity]settings.Level{}
	for _, verdict := range outcome.Verdicts {
		candidate := u.candidate(analyzer, verdict)
		switch {
		case verdict.Status == report.Reported:
			levels[identity{candidate.Span, candidate.Kind}] = verdict.Level
		case verdict.Status == report.AboveLevel && verdict.Level == settings.Strict:
			result.Withheld = append(result.Withheld, candidate.Finding)
		}
		if settings.Flags.Explain {
			result.Candidates = append(result.Candidates, candidate)
		}
	}
	for i, f := range reported {
		reported[i].Level = levels[identity{f.Span, f.Kind}]
	}
}

func (u *Unit) candidate(analyzer *analysis.Analyzer, verdict report.Verdict) finding.Candidate {
	candidate := finding.Candidate{
		Finding: finding.Finding{
			Span: u.span(verdict.Pos, verdict.End), Package: u.ID, Pass: analyzer.Name,
			Kind: verdict.Kind, Message: verdict.Message, Level: verdict.Level,
		},
		Status: verdict.Status, Witness: verdict.Witness, Everyday: verdict.Everyday, Harmless: verdict.Harmless, Signals: verdict.Signals,
	}
	for _, place := range verdict.Path {
		if place.Pos.IsValid() {
			candidate.Related = append(candidate.Related, finding.Related{Span: u.span(place.Pos, token.NoPos), Message: place.Message})
		}
	}
	return candidate
}
