package apply

import (
	"github.com/precisionvet/precisionvet/internal/analysis/directive"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// A Chooser returns the edits for a finding in a file with this text, or none.
type Chooser func(f finding.Finding, text []byte) []finding.Edit

// Fixes chooses the safe fixes, or with unsafe the fullest of each finding.
func Fixes(unsafe bool) Chooser {
	return func(f finding.Finding, _ []byte) []finding.Edit {
		if fix := f.Choose(unsafe); fix != nil {
			return fix.Edits
		}
		return nil
	}
}

// Ignores chooses a directive for each finding, and the removal of each directive that is a finding itself.
func Ignores() Chooser {
	var inserter *directive.Inserter
	var of *byte
	return func(f finding.Finding, text []byte) []finding.Edit {
		if f.Kind == directive.Kind {
			return Fixes(true)(f, text)
		}
		// Findings come file by file.
		if of != &text[0] {
			inserter, of = directive.NewInserter(text), &text[0]
		}
		at, line := inserter.Above(f.Start.Offset, f.Pass, "not yet reviewed")
		return []finding.Edit{{File: f.File, Start: at, End: at, New: line}}
	}
}
