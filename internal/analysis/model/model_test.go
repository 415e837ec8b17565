package model_test

import (
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/testenv"
)

// load returns the real packages for the table that a module under testdata has, by their paths without major versions.
func load(t *testing.T, module string) map[string]*types.Package {
	t.Helper()
	config := &packages.Config{Dir: filepath.Join(testenv.Root(), "testdata", module), Mode: packages.NeedName | packages.NeedTypes}
	patterns := strings.Fields(testenv.Must(t, config.Dir, nil, "go", "list", "-f", `{{join .Deps " "}}`, "./libs"))
	patterns = slices.DeleteFunc(patterns, func(path string) bool { return model.Of(types.NewPackage(path, "")) == nil })
	for _, lib := range model.Libraries() {
		for _, path := range lib.Paths {
			if !strings.Contains(path, ".") {
				patterns = append(patterns, strings.TrimSuffix(path, "/"))
			}
		}
	}
	loaded, err := packages.Load(config, patterns...)
	if err != nil {
		t.Fatal(err)
	}
	byPath := map[string]*types.Package{}
	unversioned := strings.NewReplacer("/v2", "", "/v3", "", "/v5", "", "/v18", "", ".v3", "")
	for _, pkg := range loaded {
		if len(pkg.Errors) > 0 {
			t.Error(pkg.Errors)
		}
		if path := pkg.PkgPath; strings.Contains(path, ".") {
			byPath[unversioned.Replace(path)] = pkg.Types
		} else {
			byPath[path] = pkg.Types
		}
	}
	return byPath
}

// resolve finds "Func", "Type" or "Type.Method".
func resolve(pkg *types.Package, name string) types.Object {
	name, method, _ := strings.Cut(name, ".")
	obj := pkg.Scope().Lookup(name)
	if obj != nil && method != "" {
		obj, _, _ = types.LookupFieldOrMethod(obj.Type(), true, pkg, method)
	}
	return obj
}

// TestTable resolves every row against the real library. A misspelt row would silently never match.
func TestTable(t *testing.T) {
	loaded := load(t, "src")
	large := sync.OnceValue(func() map[string]*types.Package { return load(t, "large") })
	for _, lib := range model.Libraries() {
		if _, wildcard := lib.Rows["*"]; wildcard && len(lib.Rows) == 1 || len(lib.Paths) == 0 {
			continue
		}
		t.Run(lib.Paths[0], func(t *testing.T) {
			var pkgs []*types.Package
			for _, path := range lib.Paths {
				pkg := loaded[strings.TrimSuffix(path, "/")]
				if pkg == nil {
					testenv.Slow(t, "a library that testdata/src does not have")
					pkg = large()[path]
				}
				if pkg == nil {
					t.Fatalf("import %s in testdata/src/libs, or in testdata/large/libs", path)
				}
				pkgs = append(pkgs, pkg)
			}
			checkNumbers(t, lib.Numbers, pkgs[0])
			seen := map[string]bool{}
			for names, row := range lib.Rows {
				for name := range strings.FieldsSeq(names) {
					if seen[name] {
						t.Errorf("%s has two rows", name)
					}
					seen[name] = true
					// Forks share rows, and one may lack a function.
					if name != "*" && !slices.ContainsFunc(pkgs, func(pkg *types.Package) bool { return resolve(pkg, strings.TrimSuffix(name, ".*")) != nil }) {
						t.Errorf("%s does not exist", name)
					}
					for _, pkg := range pkgs {
						if fn, ok := resolve(pkg, name).(*types.Func); ok {
							checkRow(t, row, fn)
						}
					}
				}
			}
		})
	}
}

func checkNumbers(t *testing.T, numbers map[string]model.Number, pkg *types.Package) {
	t.Helper()
	for name, number := range numbers {
		if obj := resolve(pkg, name); obj == nil {
			t.Errorf("the type %s does not exist", name)
		} else if got, _ := model.NumberOf(obj.Type()); got != number {
			t.Errorf("NumberOf(%s) = %+v", name, got)
		}
		for _, method := range []string{number.Int64, number.Uint64} {
			if fn, ok := resolve(pkg, name+"."+method).(*types.Func); method != "" && (!ok || !model.Lookup(fn).Has(model.ToInt)) {
				t.Errorf("%s.%s is no ToInt method", name, method)
			}
		}
	}
}

func checkRow(t *testing.T, row model.Row, fn *types.Func) {
	t.Helper()
	if got := model.Lookup(fn); got != row {
		t.Errorf("Lookup(%s) = %+v, want %+v", fn.FullName(), got, row)
	}
	args := slices.Collect(fn.Signature().Params().Variables())
	if recv := fn.Signature().Recv(); recv != nil {
		args = slices.Insert(args, 0, recv)
	}
	for field, index := range map[string]int{"Arg": row.Arg, "Base": row.Base, "Bits": row.Bits} {
		switch {
		case index <= 0:
		case index >= len(args):
			t.Errorf("%s: %s is %d, past its %d arguments", fn.FullName(), field, index, len(args))
		case field != "Arg":
			if basic, ok := args[index].Type().Underlying().(*types.Basic); !ok || basic.Info()&types.IsInteger == 0 {
				t.Errorf("%s: %s is %s, which is no integer", fn.FullName(), field, args[index])
			}
		}
	}
}

func TestOnlyAVendorFolderIsLeftOutOfAPath(t *testing.T) {
	for path, want := range map[string]bool{
		"math": true, "vendor/math": true, "example.com/app/vendor/math": true, "example.com/multivendor/math": false, "example.com/math": false,
	} {
		if got := model.Of(types.NewPackage(path, "math")) != nil; got != want {
			t.Errorf("%s is taken for math: %v, want %v", path, got, want)
		}
	}
}
