// Package bridge is what a gopls built by "precisionvet gopls install" calls. The
// build copies it to a path that is not internal, from where gopls may import it.
package bridge

import (
	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/analyzers"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// SettingsFiles is the glob of the files whose edits change the findings.
const SettingsFiles = "**/" + settings.FileName

// Analyzers returns the passes. A level other than "" wins over the settings files.
func Analyzers(level string) []*analysis.Analyzer {
	if level != "" {
		if err := settings.SetLevel(level); err != nil {
			panic(err)
		}
	}
	return append(analyzers.ForEditor(), settingsErrors)
}

// Fingerprint reads the settings for a directory anew, and returns what must be in the key of its cached findings.
func Fingerprint(dir string) string {
	settings.Forget()
	return settings.Fingerprint(dir)
}

// settingsErrors shows what gopls would hide, since it drops the error of a pass.
var settingsErrors = &analysis.Analyzer{
	Name: "precisionvet",
	Doc:  "report a precisionvet.toml that cannot be read",
	Run: func(pass *analysis.Pass) (any, error) {
		for _, file := range pass.Files {
			if _, err := settings.For(pass.Fset.File(file.Package).Name()); err != nil {
				pass.Report(analysis.Diagnostic{Pos: file.Package, End: file.Name.End(), Message: "not analyzed: " + err.Error()})
			}
		}
		return nil, nil
	},
}
