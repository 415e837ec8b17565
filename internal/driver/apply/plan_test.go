package apply_test

import (
	"fmt"
	"go/ast"
	"go/token"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/analyzers"
	"github.com/precisionvet/precisionvet/internal/driver/apply"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/driver/load"
	"github.com/precisionvet/precisionvet/internal/driver/schedule"
	"github.com/precisionvet/precisionvet/internal/testenv"
)

func TestMain(m *testing.M) { os.Exit(testenv.Main(m)) }

// unquote reports each call of f with a string, and offers what the string says in the place of the call.
var unquote = &analysis.Analyzer{Name: "unquote", Run: func(pass *analysis.Pass) (any, error) {
	for _, file := range pass.Files {
		for n := range ast.Preorder(file) {
			if call, ok := n.(*ast.CallExpr); ok && fmt.Sprint(call.Fun) == "f" {
				code, _ := strconv.Unquote(call.Args[0].(*ast.BasicLit).Value)
				pass.Report(analysis.Diagnostic{Pos: call.Pos(), Message: code, SuggestedFixes: []analysis.SuggestedFix{
					{TextEdits: []analysis.TextEdit{{Pos: call.Pos(), End: call.End(), NewText: []byte(code)}}},
				}})
			}
		}
	}
	return nil, nil
}}

const header = "package m\n\nfunc f(string, ...any) int { return 0 }\n\n"

type project struct {
	*testing.T
	dir    string
	driver schedule.Driver
}

func newProject(t *testing.T, files map[string]string, passes ...*analysis.Analyzer) *project {
	dir, _ := filepath.EvalSymlinks(t.TempDir())
	files["go.mod"] = "module m\n\ngo 1.24\n"
	testenv.Write(t, dir, files)
	return &project{t, dir, schedule.Driver{Go: load.Go{Dir: dir}, Analyzers: passes, Cache: schedule.OpenCache()}}
}

func (p *project) check(overlay finding.Overlay) (*finding.Report, error) {
	graph, err := p.driver.Load([]string{"./..."}, false, overlay)
	if err != nil {
		return nil, err
	}
	return p.driver.Check(graph, overlay)
}

// plan analyzes, lets an editor save some files, and plans.
func (p *project) plan(saved map[string]string) *apply.Plan {
	p.Helper()
	report, err := p.check(nil)
	if err != nil || len(report.Problems) > 0 {
		p.Fatal(err, report)
	}
	testenv.Write(p.T, p.dir, saved)
	plan, err := apply.Planner{Check: p.check, Choose: apply.Fixes(true), Read: os.ReadFile}.Plan(report)
	if err != nil {
		p.Fatal(err)
	}
	return plan
}

func (p *project) want(name, want string) {
	p.Helper()
	if got, err := os.ReadFile(filepath.Join(p.dir, name)); string(got) != want {
		p.Errorf("%s: %v\n%s\nwant\n%s", name, err, got, want)
	}
}

func TestOnlyGoodFixesApply(t *testing.T) {
	p := newProject(t, map[string]string{
		"a.go": header + `var (
	_ = f("1")
	_ = f("undefined")
	_ = f("f(\"2\")")
	_ = f("3 +* ")
	_ = f("4", f("5"))
)

var Exported = f("\"text\"")
`,
		"b.go":        "package m\n\nimport \"os\"\n\nvar _, _ = f(\"6\", os.Args), f(\"7\", os.Args)\n",
		"user/use.go": "package user\n\nimport \"m\"\n\nvar _ int = m.Exported\n",
	}, unquote)
	plan := p.plan(nil)
	if err := plan.Write(); err != nil {
		t.Fatal(err)
	}
	p.want("a.go", header+"var (\n\t_ = 1\n\t_ = f(\"undefined\")\n\t_ = 2\n\t_ = f(\"3 +* \")\n\t_ = 4\n)\n\nvar Exported = f(\"\\\"text\\\"\")\n")
	p.want("b.go", "package m\n\nvar _, _ = 6, 7\n")
	var lines []int
	for _, refusal := range plan.Refused {
		if lines = append(lines, refusal.Start.Line); !strings.HasPrefix(refusal.Why, "it would not compile: ") {
			t.Errorf("refused because %s", refusal.Why)
		}
	}
	if fmt.Sprint(lines) != "[7 9 13]" {
		t.Errorf("refused at lines %v", lines)
	}
}

func TestARefusalSparesLinesThatReadTheSame(t *testing.T) {
	function := func(name, parameter string) string {
		return "func " + name + "(" + parameter + " int) {\n\t_ = f(\"n\")\n}\n\n"
	}
	source := header + function("Before", "n") + function("Lacking", "other") + function("After", "n")
	plan := newProject(t, map[string]string{"a.go": source}, unquote).plan(nil)
	if plan.Applied != 2 || len(plan.Refused) != 1 || plan.Refused[0].Start.Line != 10 {
		t.Errorf("applied %d, refused %+v", plan.Applied, plan.Refused)
	}
}

// A good fix is not blamed for the harm that a fix in a package below does to its own.
func TestBlameCrossesPackages(t *testing.T) {
	p := newProject(t, map[string]string{
		"a.go":        header + "var Exported = f(`\"text\"`)\n",
		"user/use.go": "package user\n\nimport \"m\"\n\nvar _ int = m.Exported\n\nvar _ = f(\"1\")\n\nfunc f(string) int { return 0 }\n",
	}, unquote)
	if plan := p.plan(nil); plan.Applied != 1 || len(plan.Refused) != 1 || plan.Refused[0].Package != "m" || len(plan.Remaining.Problems) > 0 {
		t.Errorf("applied %d, refused %+v", plan.Applied, plan.Refused)
	}
}

func TestAFixThatLeavesItsFindingIsRefused(t *testing.T) {
	endless := &analysis.Analyzer{Name: "endless", Run: func(pass *analysis.Pass) (any, error) {
		at := pass.Files[0].Package + token.Pos(len("package"))
		pass.Report(analysis.Diagnostic{Pos: at, SuggestedFixes: []analysis.SuggestedFix{{TextEdits: []analysis.TextEdit{{Pos: at, NewText: []byte("/**/")}}}}})
		return nil, nil
	}}
	if plan := newProject(t, map[string]string{"a.go": header}, endless).plan(nil); len(plan.Changes) > 0 || len(plan.Refused) != 1 {
		t.Errorf("changes %q, refused %+v", plan.Changes, plan.Refused)
	}
}

func TestAFileThatChangedIsLeftAlone(t *testing.T) {
	const other = "package m\n\nvar _ = f(\"1\")\n"
	saved := map[string]string{"b.go": other + "\n// Saved meanwhile.\n"}
	start := func() *project {
		return newProject(t, map[string]string{"a.go": header + "var _ = f(\"2\")\n", "b.go": other}, unquote)
	}

	p := start()
	plan := p.plan(saved)
	if err := plan.Write(); err != nil {
		t.Fatal(err)
	}
	// It is analyzed again, and so may be fixed, but what was saved stays.
	if got, _ := os.ReadFile(filepath.Join(p.dir, "b.go")); !strings.HasSuffix(string(got), "// Saved meanwhile.\n") {
		t.Errorf("b.go is\n%s", got)
	}

	p = start()
	plan = p.plan(nil)
	testenv.Write(t, p.dir, saved)
	if err := plan.Write(); err == nil || !strings.Contains(err.Error(), "b.go changed since it was read") {
		t.Errorf("got %v", err)
	}
	p.want("a.go", header+"var _ = f(\"2\")\n")
	p.want("b.go", saved["b.go"])
}

func TestCodeBuildsAfterEachChange(t *testing.T) {
	files := map[string]string{}
	for _, name := range []string{"a_windows", "a_linux", "b", "c", "d"} {
		// Two passes each need a helper, and the first file that can hold one differs.
		code := "import \"encoding/json\"\n\nfunc Copy_" + name + "(in []byte) ([]byte, error) {\n\tvar v map[string]any\n\t_ = json.Unmarshal(in, &v)\n\treturn json.Marshal(v)\n}\n"
		if name >= "c" {
			code = "import \"math/big\"\n" + code + "\nfunc Large_" + name + "() *big.Float { return big.NewFloat(1e24) }\n"
		}
		files[name+".go"] = "package m\n\n" + code
	}
	files["precisionvet.toml"] = `level = "strict"`
	p := newProject(t, files, analyzers.All()...)
	plan, state := p.plan(nil), finding.Overlay{}
	if plan.Applied < 5 || len(plan.Remaining.Findings) > 0 {
		t.Fatalf("applied %d, left %+v", plan.Applied, plan.Remaining.Findings)
	}
	for _, change := range plan.Changes {
		state[change.File] = change.Text
		if report, err := p.check(state); err != nil || len(report.Problems) > 0 {
			t.Fatalf("after %s: %v %+v", change.File, err, report)
		}
	}
}
