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
	"github.com/precisionvet/precisionvet/internal/testenv"
)

func TestMain(m *testing.M) { os.Exit(testenv.Main(m)) }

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
	graph, err := d.Load([]string{"./..."}, false, nil)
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
