// Package golangci registers precisionvet as a module plugin of golangci-lint.
package golangci

import (
	"fmt"
	"slices"

	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/analyzers"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/settings"
)

func init() { register.Plugin("precisionvet", newPlugin) }

// plugin holds the settings of the linter.
type plugin struct {
	Tests   bool     `json:"tests"`
	Disable []string `json:"disable"`
}

func newPlugin(settings any) (register.LinterPlugin, error) {
	return register.DecodeSettings[plugin](settings)
}

func (plugin) GetLoadMode() string { return register.LoadModeTypesInfo }

func (p plugin) BuildAnalyzers() ([]*analysis.Analyzer, error) {
	settings.Flags.Tests = p.Tests
	all := analyzers.All()
	for _, name := range p.Disable {
		i := slices.IndexFunc(all, func(a *analysis.Analyzer) bool { return a.Name == name })
		if i < 0 {
			return nil, fmt.Errorf("precisionvet has no pass %q to disable", name)
		}
		all = slices.Delete(all, i, i+1)
	}
	for i, analyzer := range all {
		all[i] = report.Adapt(analyzer, adapt)
	}
	return all, nil
}

// adapt suits a diagnostic to golangci-lint, which makes an issue of each related
// place, applies every fix at once, and drops the edits to other files.
func adapt(pass *analysis.Pass, d *analysis.Diagnostic) {
	d.Related = nil
	d.SuggestedFixes = slices.DeleteFunc(d.SuggestedFixes, func(suggested analysis.SuggestedFix) bool {
		return fix.NeedsReview(suggested.Message) || slices.ContainsFunc(suggested.TextEdits, func(edit analysis.TextEdit) bool {
			return pass.Fset.File(edit.Pos) != pass.Fset.File(d.Pos)
		})
	})
}
