package golangci_test

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

const twoDecodes = `package m

import (
	"github.com/go-viper/mapstructure/v2"
	"github.com/spf13/viper"
)

type Peer struct{ Port uint16 }

func Load() (peer Peer, err error) { return peer, viper.Unmarshal(&peer) }

func Parse(in any) (peer Peer, err error) { return peer, mapstructure.WeakDecode(in, &peer) }

func Reload() (peer Peer, err error) { return peer, viper.Unmarshal(&peer) }
`

func TestFixesDeclareNothingTwice(t *testing.T) {
	dir, files := t.TempDir(), map[string]string{"m.go": twoDecodes}
	for _, name := range []string{"go.mod", "go.sum"} {
		text, err := os.ReadFile(filepath.Join(testenv.Root(), "testdata", "src", name))
		if err != nil {
			t.Fatal(err)
		}
		files[name] = string(text)
	}
	testenv.Write(t, dir, files)
	for run, want := range []int{3, 1, 0} {
		edits, findings := suggested(t, dir)
		if findings != want {
			t.Fatalf("run %d has %d findings, want %d\n%s", run, findings, want, files["m.go"])
		}
		// This is how golangci-lint merges edits.
		slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Or(a.from-b.from, a.to-b.to) })
		for _, e := range slices.Backward(slices.Compact(edits)) {
			files["m.go"] = files["m.go"][:e.from] + e.text + files["m.go"][e.to:]
		}
		testenv.Write(t, dir, files)
		testenv.Must(t, dir, nil, "go", "build", ".")
	}
}

type edit struct {
	from, to int
	text     string
}

func suggested(t *testing.T, dir string) (edits []edit, findings int) {
	analyzers, err := build(t, nil)
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := packages.Load(&packages.Config{Dir: dir, Mode: packages.LoadAllSyntax | packages.NeedModule}, ".")
	if err != nil {
		t.Fatal(err)
	}
	graph, err := checker.Analyze(analyzers, loaded, nil)
	if err != nil {
		t.Fatal(err)
	}
	var diagnostics []analysis.Diagnostic
	for _, action := range graph.Roots {
		diagnostics = append(diagnostics, action.Diagnostics...)
	}
	for _, d := range diagnostics {
		file := loaded[0].Fset.File(d.Pos)
		for _, repair := range d.SuggestedFixes {
			for _, e := range repair.TextEdits {
				edits = append(edits, edit{file.Offset(e.Pos), file.Offset(e.End), string(e.NewText)})
			}
		}
	}
	return edits, len(diagnostics)
}
