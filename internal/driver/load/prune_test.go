package load

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"runtime"
	"slices"
	"testing"

	"github.com/precisionvet/precisionvet/internal/driver/typecheck"
	"github.com/precisionvet/precisionvet/internal/testenv"
)

// declarations type-checks packages that come after their imports, whole or cut down.
func declarations(t *testing.T, packages []*Package, cut bool) map[string]*types.Package {
	fset, checked := token.NewFileSet(), map[string]*types.Package{}
	for _, pkg := range packages {
		var files []*ast.File
		for _, name := range pkg.Abs(pkg.GoFiles) {
			text, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			if cut {
				text = Outline(text, true)
			}
			file, err := parser.ParseFile(fset, name, text, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
		if cut {
			Prune(files, func(path string) string { return checked[pkg.Resolve(path)].Name() })
		}
		config := types.Config{
			IgnoreFuncBodies: true, Sizes: types.SizesFor("gc", runtime.GOARCH),
			Importer: typecheck.ImporterFunc(func(path string) (*types.Package, error) { return checked[pkg.Resolve(path)], nil }),
			Error: func(err error) {
				if !err.(types.Error).Soft {
					t.Error(err)
				}
			},
		}
		checked[pkg.ImportPath], _ = config.Check(pkg.ImportPath, fset, files, nil)
		checked["unsafe"] = types.Unsafe
	}
	return checked
}

// api spells each exported object with its value, its fields and its methods.
func api(pkg *types.Package) []string {
	var lines []string
	for _, name := range pkg.Scope().Names() {
		if obj := pkg.Scope().Lookup(name); obj.Exported() {
			line := fmt.Sprint(obj, obj.Type().Underlying(), types.NewMethodSet(obj.Type()), types.NewMethodSet(types.NewPointer(obj.Type())))
			if constant, ok := obj.(*types.Const); ok {
				line += constant.Val().ExactString()
			}
			lines = append(lines, line)
		}
	}
	return lines
}

func keepsAPI(t *testing.T, patterns ...string) {
	packages, err := Go{Set: []string{"CGO_ENABLED=0"}}.List(patterns, false, nil)
	if err != nil {
		t.Fatal(err)
	}
	whole, cut := declarations(t, packages, false), declarations(t, packages, true)
	objects, dropped := 0, 0
	for path, pkg := range whole {
		want := api(pkg)
		if got := api(cut[path]); !slices.Equal(got, want) {
			t.Errorf("%s loses %q", path, slices.DeleteFunc(want, func(line string) bool { return slices.Contains(got, line) }))
		}
		objects, dropped = objects+len(want), dropped+pkg.Scope().Len()-cut[path].Scope().Len()
	}
	if t.Logf("%d packages keep %d exported objects, and drop %d others", len(whole), objects, dropped); dropped == 0 {
		t.Error("nothing was pruned")
	}
}

func TestPruneKeepsTheAPI(t *testing.T) {
	keepsAPI(t, "net/http", "go/types", "math/big", "encoding/json", "log/slog")
}

func TestPruneKeepsTheAPIOfAllGo(t *testing.T) {
	testenv.Slow(t, "reading the whole Go installation")
	keepsAPI(t, "std", "cmd")
}

func TestPruneKeepsWhatIsReachedIndirectly(t *testing.T) {
	dir := t.TempDir()
	testenv.Write(t, dir, map[string]string{"go.mod": "module m\n\ngo 1.24\n", "a.go": `package m

import (
	. "math/bits"
	renamed "unicode/utf8"
)

type T struct{ inner }
type inner struct{}
type alias = inner
type pointer = *T
type paren = (T)

func (alias) OnAlias()     {}
func (pointer) OnPointer() {}
func (paren) OnParen()     {}

type G[E any] struct{}

func (g *(G[_])) M() {}

const (
	first = iota + UintSize
	Second
)

var hidden, Shown = pair()
var Table [len(table) + renamed.UTFMax]int
var table = [...]int{first: 1}

func pair() (int, inner) { return 0, inner{} }
func unused()            {}
`})
	t.Chdir(dir)
	keepsAPI(t, ".")
}
