package analyzers_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/precisionvet/precisionvet/analyzers"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/settings"
	"github.com/precisionvet/precisionvet/internal/testenv"
)

func TestMain(m *testing.M) {
	settings.Flags.Level = settings.Strict
	os.Exit(testenv.Main(m))
}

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
// It puts "PASS/KIND LEVEL: " before each message, and the titles of the fixes after it.
// The fixtures under safe are held to the default level only.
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
			var diagnostics []analysis.Diagnostic
			inner := *pass
			inner.Analyzer, inner.Report = a, func(d analysis.Diagnostic) { diagnostics = append(diagnostics, d) }
			outcome, err := a.Run(&inner)
			if err != nil {
				return nil, err
			}
			for _, d := range diagnostics {
				level := levelOf(outcome.(*report.Outcome), d)
				d.Message = fmt.Sprintf("%s/%s %s: %s", a.Name, d.Category, level, d.Message)
				for _, fix := range d.SuggestedFixes {
					d.Message += "; " + fix.Message
				}
				if level == settings.Default || !strings.HasPrefix(pass.Pkg.Path(), "fixtures/safe/") {
					pass.Report(d)
				}
			}
		}
		return nil, nil
	}
	return all
}

func levelOf(outcome *report.Outcome, d analysis.Diagnostic) settings.Level {
	return outcome.Verdicts[slices.IndexFunc(outcome.Verdicts, func(v report.Verdict) bool { return v.Pos == d.Pos && v.Message == d.Message })].Level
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

func TestFindingsInLargeLibraries(t *testing.T) {
	testenv.Slow(t, "building go-ethereum, Arrow, sonic and the Terraform SDK")
	t.Parallel()
	dir := filepath.Join(testenv.Root(), "testdata", "large")
	testenv.Must(t, dir, nil, "go", "list", "-deps", "./...")
	analysistest.Run(t, dir, suite(), "./...")
}

func TestLineDirectiveHidesNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	testenv.Write(t, dir, map[string]string{
		"go.mod": "module m\n\ngo 1.26\n",
		"m.go":   "//line gen_test.go:1\npackage m\n\nimport \"math/big\"\n\nfunc F(n *big.Int) *big.Float { return big.NewFloat(0).SetInt(n) }\n",
	})
	if outcome := testenv.Run(t, dir, nil, testenv.Binary(t), "./..."); outcome.Status != 3 || !strings.Contains(outcome.Stdout, "(floatprec/receiver)") {
		t.Errorf("%+v", outcome)
	}
}
