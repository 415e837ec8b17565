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
	"github.com/precisionvet/precisionvet/internal/driver/load"
	"github.com/precisionvet/precisionvet/internal/settings"
)

const linter = "precisionvet"

func init() { register.Plugin(linter, newPlugin) }

// plugin holds the settings of the linter, which count as flags.
type plugin struct {
	Level   *settings.Level `json:"level"`
	Tests   bool            `json:"tests"`
	Disable []string        `json:"disable"`
}

func newPlugin(settings any) (register.LinterPlugin, error) {
	return register.DecodeSettings[plugin](settings)
}

func (plugin) GetLoadMode() string { return register.LoadModeTypesInfo }

func (p plugin) BuildAnalyzers() ([]*analysis.Analyzer, error) {
	for _, name := range p.Disable {
		if err := settings.CheckName(name); err != nil {
			return nil, fmt.Errorf("disable: %w", err)
		}
	}
	settings.Flags.Tests, settings.Flags.Disabled = p.Tests, p.Disable
	settings.Flags.Level, settings.Flags.LevelGiven = settings.Default, false
	if p.Level != nil {
		settings.Flags.Level, settings.Flags.LevelGiven = *p.Level, true
	}
	settings.Forget()
	fingerprint, err := load.SettingsFingerprint()
	if err != nil {
		return nil, err
	}
	// golangci-lint caches findings under the names of the analyzers, and knows of no settings file.
	cacheKey := &analysis.Analyzer{
		Name: fmt.Sprintf("%s_settings_%x", linter, fingerprint[:8]),
		Doc:  "keep cached findings apart when a precisionvet.toml changes",
		Run:  func(*analysis.Pass) (any, error) { return nil, nil },
	}
	return []*analysis.Analyzer{suite(), cacheKey}, nil
}

// suite runs every pass under the linter's own name. golangci-lint would put
// any other name before the message, which already ends with its pass and kind.
func suite() *analysis.Analyzer {
	all := &analysis.Analyzer{Name: linter, Doc: "find code that silently changes a value", Run: runPasses}
	for _, analyzer := range analyzers.All() {
		for _, required := range analyzer.Requires {
			if !slices.Contains(all.Requires, required) {
				all.Requires = append(all.Requires, required)
			}
		}
	}
	return all
}

func runPasses(pass *analysis.Pass) (any, error) {
	for _, file := range pass.Files {
		if _, err := settings.For(pass.Fset.File(file.Package).Name()); err != nil {
			return nil, err
		}
	}
	inserted := insertions{}
	for _, analyzer := range analyzers.All() {
		one := *pass
		one.Analyzer = report.Adapt(analyzer, inserted.adapt)
		if _, err := one.Analyzer.Run(&one); err != nil {
			return nil, fmt.Errorf("%s: %w", analyzer.Name, err)
		}
	}
	return nil, nil
}

// adapt suits a diagnostic to golangci-lint, which makes an issue of each related
// place, applies every fix at once, and drops the edits to other files.
func (earlier insertions) adapt(pass *analysis.Pass, d *analysis.Diagnostic) {
	d.Related = nil
	inOtherFile := func(edit analysis.TextEdit) bool { return pass.Fset.File(edit.Pos) != pass.Fset.File(d.Pos) }
	suggested := d.SuggestedFixes
	d.SuggestedFixes = nil
	for _, repair := range suggested {
		if !fix.NeedsReview(repair.Message) && !slices.ContainsFunc(repair.TextEdits, inOtherFile) {
			if joined, ok := earlier.admit(repair); ok {
				d.SuggestedFixes = []analysis.SuggestedFix{joined}
			}
			return
		}
	}
}
