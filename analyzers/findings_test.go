package analyzers_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/precisionvet/precisionvet/analyzers"
	"github.com/precisionvet/precisionvet/internal/testenv"
)

func TestMain(m *testing.M) { os.Exit(testenv.Main(m)) }

var fixtures = filepath.Join(testenv.Root(), "testdata", "src")

// fixturePatterns downloads the fixtures' libraries, and returns a pattern for each folder of fixtures.
func fixturePatterns(t *testing.T) []string {
	t.Helper()
	entries, err := os.ReadDir(fixtures)
	if err != nil {
		t.Fatal(err)
	}
	var patterns []string
	for _, entry := range entries {
		if entry.IsDir() && entry.Name() != "libs" {
			patterns = append(patterns, "./"+entry.Name()+"/...")
		}
	}
	testenv.Must(t, fixtures, nil, "go", append([]string{"list", "-deps", "-test"}, patterns...)...)
	return patterns
}

// suite is all passes as one analyzer, since a package can have findings of several.
// It puts "PASS/KIND: " before each message, and the titles of the fixes after it.
func suite() *analysis.Analyzer {
	all := &analysis.Analyzer{Name: "suite", Doc: "run every pass"}
	for _, a := range analyzers.All() {
		for _, required := range a.Requires {
			if !slices.Contains(all.Requires, required) {
				all.Requires = append(all.Requires, required)
			}
		}
	}
	all.Run = func(pass *analysis.Pass) (any, error) {
		for _, a := range analyzers.All() {
			inner := *pass
			inner.Analyzer = a
			inner.Report = func(d analysis.Diagnostic) {
				d.Message = a.Name + "/" + d.Category + ": " + d.Message
				for _, fix := range d.SuggestedFixes {
					d.Message += "; " + fix.Message
				}
				pass.Report(d)
			}
			if _, err := a.Run(&inner); err != nil {
				return nil, err
			}
		}
		return nil, nil
	}
	return all
}

func TestFindings(t *testing.T) {
	t.Parallel()
	for _, result := range analysistest.Run(t, fixtures, suite(), fixturePatterns(t)...) {
		for _, d := range result.Action.Diagnostics {
			if len(d.SuggestedFixes) == 0 {
				t.Errorf("%s: no fix for %s", result.Action.Package.Fset.Position(d.Pos), d.Message)
			}
		}
	}
}
