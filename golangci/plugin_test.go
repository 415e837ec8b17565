package golangci_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	_ "github.com/precisionvet/precisionvet/golangci"
	"github.com/precisionvet/precisionvet/internal/testenv"
)

// build gets the analyzers as golangci-lint does, from settings as its YAML reader leaves them.
func build(t *testing.T, settings map[string]any) ([]*analysis.Analyzer, error) {
	constructor, err := register.GetPlugin("precisionvet")
	if err != nil {
		t.Fatal(err)
	}
	plugin, err := constructor(settings)
	if err != nil {
		return nil, err
	}
	if mode := plugin.GetLoadMode(); mode != register.LoadModeTypesInfo {
		t.Errorf("the load mode is %q", mode)
	}
	return plugin.BuildAnalyzers()
}

func TestFindings(t *testing.T) {
	const (
		header = "package m\n\nimport \"math/big\"\n\n"
		lossy  = "(n *big.Int) string { return big.NewFloat(0).SetInt(n).Text('f', 0) }\n"
		review = "package m\n\nimport (\"reflect\"; \"strconv\")\n\nfunc Set(to reflect.Value, text string) {\nn, _ := strconv.ParseInt(text, 10, 64)\nif to.Kind() == reflect.Int8 { to.SetInt(n) }\n}\n"
		strict = "package m\n\nimport \"encoding/json\"\n\nfunc Copy(in []byte) ([]byte, error) {\n" +
			"var v map[string]any\nif err := json.Unmarshal(in, &v); err != nil { return nil, err }\nreturn json.Marshal(v)\n}\n"
	)
	dir := t.TempDir()
	testenv.Write(t, dir, map[string]string{
		"go.mod": "module example.com/m\n\ngo 1.26\n", "safe.go": header + "func A" + lossy, "a_test.go": header + "func B" + lossy,
		"review.go": review, "strict.go": strict,
	})
	loaded, err := packages.Load(&packages.Config{Dir: dir, Mode: packages.LoadAllSyntax | packages.NeedModule | packages.NeedForTest, Tests: true}, ".")
	if err != nil {
		t.Fatal(err)
	}
	loaded = slices.DeleteFunc(loaded, func(p *packages.Package) bool { return p.ForTest == "" })

	for _, test := range []struct {
		settings map[string]any
		want     string // each file with a finding, and a + for each fix
	}{
		{nil, "review.go safe.go+"},
		{map[string]any{"tests": true}, "a_test.go+ review.go safe.go+"},
		{map[string]any{"disable": []string{"floatprec"}}, "review.go"},
		{map[string]any{"disable": []string{"floatprec/receiver"}, "level": "strict"}, "review.go strict.go"},
	} {
		analyzers, err := build(t, test.settings)
		if err != nil {
			t.Fatal(err)
		}
		graph, err := checker.Analyze(analyzers, loaded, nil)
		if err != nil {
			t.Fatal(err)
		}
		var found []string
		for _, action := range graph.Roots {
			if action.Err != nil {
				t.Fatal(action.Err)
			}
			for _, d := range action.Diagnostics {
				found = append(found, filepath.Base(action.Package.Fset.File(d.Pos).Name())+strings.Repeat("+", len(d.SuggestedFixes)))
				if action.Analyzer.Name != "precisionvet" {
					t.Errorf("golangci-lint would put %s before %q", action.Analyzer.Name, d.Message)
				}
				if len(d.Related) > 0 {
					t.Errorf("golangci-lint would make an issue of each related place of %q", d.Message)
				}
			}
		}
		if slices.Sort(found); strings.Join(found, " ") != test.want {
			t.Errorf("with %v: got %q, want %q", test.settings, found, test.want)
		}
	}
}

func TestBadSettings(t *testing.T) {
	for _, settings := range []map[string]any{{"typo": true}, {"level": "typo"}, {"disable": []string{"typo"}}} {
		if _, err := build(t, settings); err == nil || !strings.Contains(err.Error(), "typo") {
			t.Errorf("with %v: got the error %v", settings, err)
		}
	}
}
