package analyzers_test

import (
	"crypto/sha256"
	"go/importer"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"pgregory.net/rapid"

	"github.com/precisionvet/precisionvet/analyzers"
	"github.com/precisionvet/precisionvet/internal/driver/apply"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/driver/typecheck"
)

const fileName = "p.go"

// A checker analyzes and fixes one file that imports only the standard library, in this process.
type checker struct {
	fset     *token.FileSet
	importer types.Importer
	language string
}

func newChecker() checker {
	fset := token.NewFileSet()
	return checker{fset, importer.ForCompiler(fset, "gc", nil), "go1.26"}
}

func (c checker) check(text []byte) *finding.Report {
	u := typecheck.Unit{
		ID: "p", Path: "p", Dir: ".", GoVersion: c.language, Module: &analysis.Module{Path: "p"}, Sizes: types.SizesFor("gc", "amd64"),
		Files: []typecheck.File{{Name: fileName, Text: text}}, Fset: c.fset, Import: c.importer.Import,
		FactsOf: func(string) typecheck.Facts { return nil },
	}
	result, _ := u.Check(analyzers.All())
	result.Writable = map[string]finding.Sum{fileName: sha256.Sum256(text)}
	result.Sort()
	return &result.Report
}

var note = regexp.MustCompile(`note\d+\.`)

// findAndFix returns the kinds of the findings in source, and fails unless their fixes are clean.
func (c checker) findAndFix(t rapid.TB, source string) (kinds []string) {
	t.Helper()
	report := c.check([]byte(source))
	if len(report.Problems) > 0 {
		t.Fatalf("%v\n%s", report.Problems, source)
	}
	for _, f := range report.Findings {
		kinds = append(kinds, f.Pass+"/"+f.Kind)
	}
	tried := source
	plan, err := apply.Planner{
		Choose: apply.Fixes(true),
		Read:   func(string) ([]byte, error) { return []byte(source), nil },
		Check: func(changed finding.Overlay) (*finding.Report, error) {
			tried = string(changed[fileName])
			return c.check(changed[fileName]), nil
		},
	}.Plan(report)
	switch {
	case err != nil:
		t.Fatalf("%v\n%s", err, source)
	case len(plan.Refused) > 0:
		t.Fatalf("a fix is refused: %s\n%s\nbecame\n%s", plan.Refused[0].Why, source, tried)
	}
	if again := c.check([]byte(tried)); len(again.Findings)+len(again.Problems) > 0 {
		t.Fatalf("a second run gives %v %v\n%s\nbecame\n%s", again.Findings, again.Problems, source, tried)
	}
	for _, comment := range note.FindAllString(source, -1) {
		if !strings.Contains(tried, comment) {
			t.Fatalf("the comment %s is lost\n%s\nbecame\n%s", comment, source, tried)
		}
	}
	return kinds
}

func TestGeneratedPrograms(t *testing.T) {
	t.Parallel()
	c := newChecker()
	rapid.Check(t, func(t *rapid.T) {
		p := drawProgram(t)
		c.language = p.language
		first, second := p.spell(t), p.spell(t)
		kinds := c.findAndFix(t, first)
		if len(kinds) == 0 || !strings.HasPrefix(kinds[0], p.pass) {
			t.Fatalf("got %v, want a finding of %s\n%s", kinds, p.pass, first)
		}
		if others := c.findAndFix(t, second); !slices.Equal(kinds, others) {
			t.Fatalf("got %v in\n%s\nbut %v in\n%s", kinds, first, others, second)
		}
	})
}
