package analyzers

import (
	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/internal/analysis/directive"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

// ForEditor returns every pass, with a last action on each finding that inserts an ignore directive.
// A driver that applies fixes without asking must use All.
func ForEditor() []*analysis.Analyzer {
	all := All()
	for i, analyzer := range all {
		all[i] = report.Adapt(analyzer, offerIgnore)
	}
	return all
}

func offerIgnore(pass *analysis.Pass, d *analysis.Diagnostic) {
	file := pass.Fset.File(d.Pos)
	if text, err := pass.ReadFile(file.Name()); err == nil && d.Category != directive.Kind {
		at, line := directive.NewInserter(text).Above(file.Offset(d.Pos), pass.Analyzer.Name, "this loss is intended")
		d.SuggestedFixes = append(d.SuggestedFixes, analysis.SuggestedFix{
			Message:   "Ignore this finding with a directive",
			TextEdits: []analysis.TextEdit{{Pos: file.Pos(at), End: file.Pos(at), NewText: []byte(line)}},
		})
	}
}
