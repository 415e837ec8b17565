package schedule

import (
	"go/ast"
	"go/types"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/analyzers/intwidth"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/driver/load"
	"github.com/precisionvet/precisionvet/internal/settings"
	"github.com/precisionvet/precisionvet/internal/testenv"
)

func TestMain(m *testing.M) {
	settings.Flags.Level, settings.Flags.Tests = settings.Strict, true
	os.Exit(testenv.Main(m))
}

const low = `package low

import "strconv"

func Read(s string) (int, error) { return strconv.Atoi(s) }

func Port(s string) uint16 {
	n, _ := Read(s)
	return uint16(n)
}

func Greet() { println("hello") }
`

func chain(t *testing.T) string {
	dir := t.TempDir()
	testenv.Write(t, dir, map[string]string{
		"go.mod":       "module m\n\ngo 1.24\n",
		"low/low.go":   low,
		"top/top.go":   "package top\n\nimport \"m/low\"\n\nfunc Small(s string) int8 {\n\tn, _ := low.Read(s)\n\treturn int8(n)\n}\n",
		"side/side.go": "package side\n",
	})
	return dir
}

func analyze(t *testing.T, dir string, passes ...*analysis.Analyzer) *finding.Report {
	t.Helper()
	d := Driver{Go: load.Go{Dir: dir}, Analyzers: passes, Cache: OpenCache()}
	graph, err := d.Load([]string{"./..."}, true, nil)
	if err != nil {
		t.Fatal(err)
	}
	report, err := d.Check(graph, nil)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestAnEditRechecksOnlyWhatSeesIt(t *testing.T) {
	var mutex sync.Mutex
	var checked []string
	watch := &analysis.Analyzer{Name: "watch", Run: func(pass *analysis.Pass) (any, error) {
		mutex.Lock()
		defer mutex.Unlock()
		checked = append(checked, pass.Pkg.Name())
		return nil, nil
	}}
	dir := chain(t)
	for _, step := range []struct {
		name, low, want string
		findings        int
	}{
		{"the first run", low, "low side top", 2},
		{"no edit", low, "", 2},
		{"a body", strings.Replace(low, "hello", "world", 1), "low", 2},
		{"lines that move", strings.Replace(low, "func Read", "// Read reads.\nfunc Read", 1), "low", 2},
		{"a private function", low + "\nfunc private() {}\n", "low", 2},
		{"the API", low + "\nfunc Public() {}\n", "low top", 2},
		{"what a function returns", strings.Replace(low, "strconv.Atoi(s)", "strconv.IntSize, nil", 1), "low top", 0},
		{"back to the start", low, "", 2},
	} {
		checked = nil
		testenv.Write(t, dir, map[string]string{"low/low.go": step.low})
		report := analyze(t, dir, intwidth.Analyzer, watch)
		if slices.Sort(checked); strings.Join(checked, " ") != step.want || len(report.Findings) != step.findings {
			t.Errorf("%s: checked %s with %d findings, want [%s] with %d", step.name, checked, len(report.Findings), step.want, step.findings)
		}
	}
}

func TestTestsKeepUpWithTheirPackage(t *testing.T) {
	dir := chain(t)
	testenv.Write(t, dir, map[string]string{
		"low/in_test.go":  "package low\n\nvar Hidden = Greet\n",
		"low/out_test.go": "package low_test\n\nimport \"m/low\"\n\nfunc Small(s string) int8 {\n\tn, _ := low.Read(s)\n\treturn int8(n)\n}\n",
	})
	for _, step := range []struct {
		name, low          string
		findings, problems int
	}{
		{"the first run", low, 3, 0},
		{"what a function returns", strings.Replace(low, "strconv.Atoi(s)", "strconv.IntSize, nil", 1), 0, 0},
		{"an error that the tests see too", low + "\nvar V Missing\n", 0, 1},
		{"back to the start", low, 3, 0},
	} {
		testenv.Write(t, dir, map[string]string{"low/low.go": step.low})
		if report := analyze(t, dir, intwidth.Analyzer); len(report.Findings) != step.findings || len(report.Problems) != step.problems {
			t.Errorf("%s: %d findings and the problems %q, want %d and %d", step.name, len(report.Findings), report.Problems, step.findings, step.problems)
		}
	}
}

func TestAPanicIsReportedAndTheRunGoesOn(t *testing.T) {
	inRule := report.New("inrule", "// Package inrule panics.\npackage inrule", func(p *report.Pass) {
		for range p.CallsTo(func(fn *types.Func) bool { return fn.Name() == "Atoi" }) {
			panic("oops")
		}
	})
	bare := &analysis.Analyzer{Name: "bare", Run: func(pass *analysis.Pass) (any, error) {
		if pass.Pkg.Name() == "low" {
			_ = pass.Files[0].Decls[0].(*ast.FuncDecl)
		}
		return nil, nil
	}}
	dir := chain(t)
	for pass, want := range map[*analysis.Analyzer]string{inRule: "m/low: internal error in Read (", bare: "m/low: internal error in bare: "} {
		// The cache must not make the second run clean.
		for range 2 {
			report := analyze(t, dir, pass, intwidth.Analyzer)
			if len(report.Problems) != 1 || !strings.HasPrefix(report.Problems[0].Message, want) || len(report.Findings) != 2 {
				t.Errorf("%s: %d findings, problems %q", pass.Name, len(report.Findings), report.Problems)
			}
		}
	}
}
