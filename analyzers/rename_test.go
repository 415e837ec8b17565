package analyzers_test

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"golang.org/x/tools/go/packages"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/testenv"
)

// TestNamesChangeNoStrictFinding gives everything that the fixtures declare a name without a meaning.
func TestNamesChangeNoStrictFinding(t *testing.T) {
	t.Parallel()
	patterns, renamed := fixturePatterns(t), t.TempDir()
	if err := os.CopyFS(renamed, os.DirFS(fixtures)); err != nil {
		t.Fatal(err)
	}
	loaded := must(packages.Load(&packages.Config{Dir: renamed, Mode: packages.LoadSyntax}, patterns...))
	contracts, count := interfaceMethods(loaded), 0
	for _, pkg := range loaded {
		for _, file := range pkg.Syntax {
			count += rename(t, pkg, file, contracts)
		}
	}
	before, after := strictFindings(t, fixtures, patterns), strictFindings(t, renamed, patterns)
	if before != after {
		t.Error(udiff.Unified("as written", "renamed", before, after))
	}
	if count < 5000 || strings.Count(before, "\n") < 300 {
		t.Errorf("only %d names and %d findings", count, strings.Count(before, "\n"))
	}
}

var findingLine = regexp.MustCompile(`(?m)^(\S+:\d+):\d+: .*(\(\S+\))$`)

func strictFindings(t *testing.T, dir string, patterns []string) string {
	t.Helper()
	outcome := testenv.Run(t, dir, nil, testenv.Binary(t), append([]string{"-level=strict"}, patterns...)...)
	if outcome.Status != 3 {
		t.Fatalf("%+v", outcome.Stderr)
	}
	return findingLine.ReplaceAllString(outcome.Stdout, "$1 $2")
}

// isFixture leaves out a copy of a library, whose names are that library's.
func isFixture(pkg *types.Package) bool {
	return pkg != nil && strings.HasPrefix(pkg.Path(), "fixtures/") && model.Of(pkg) == nil
}

// interfaceMethods lists the names that libraries call methods by. Those are a contract, and no choice of the user's.
func interfaceMethods(loaded []*packages.Package) map[string]bool {
	names, seen := map[string]bool{"Error": true, "Unwrap": true}, map[*types.Package]bool{}
	var visit func(*types.Package)
	visit = func(pkg *types.Package) {
		if seen[pkg] {
			return
		}
		seen[pkg] = true
		for _, name := range pkg.Scope().Names() {
			if contract, ok := pkg.Scope().Lookup(name).Type().Underlying().(*types.Interface); ok && !isFixture(pkg) {
				for method := range contract.Methods() {
					names[method.Name()] = true
				}
			}
		}
		for _, imported := range pkg.Imports() {
			visit(imported)
		}
	}
	for _, pkg := range loaded {
		visit(pkg.Types)
	}
	return names
}

func isRenamed(obj types.Object, contracts map[string]bool) bool {
	switch obj := obj.(type) {
	case nil, *types.PkgName:
		return false
	case *types.Func:
		return isFixture(obj.Pkg()) && obj.Name() != "main" && obj.Name() != "init" && (obj.Signature().Recv() == nil || !contracts[obj.Name()])
	case *types.Var:
		if pointer, ok := obj.Type().(*types.Pointer); ok && obj.Embedded() {
			return isRenamed(types.NewField(token.NoPos, obj.Pkg(), obj.Name(), pointer.Elem(), true), contracts)
		} else if named, ok := obj.Type().(interface{ Obj() *types.TypeName }); obj.Embedded() {
			return ok && isFixture(named.Obj().Pkg())
		}
	}
	return isFixture(obj.Pkg())
}

func rename(t *testing.T, pkg *packages.Package, file *ast.File, contracts map[string]bool) int {
	t.Helper()
	source, names := pkg.Fset.File(file.Pos()), map[int]string{}
	if !strings.HasPrefix(source.Name(), pkg.Dir+string(filepath.Separator)) {
		return 0 // what cgo has written
	}
	for node := range ast.Preorder(file) {
		id, ok := node.(*ast.Ident)
		if !ok || id.Name == "_" || id == file.Name {
			continue
		}
		// The variable of a type switch has no object where it is declared.
		obj, isDeclared := pkg.TypesInfo.Defs[id]
		if isDeclared && obj == nil || isRenamed(cmp.Or(pkg.TypesInfo.Uses[id], obj), contracts) {
			names[source.Offset(id.Pos())] = id.Name
		}
	}
	text := string(must(os.ReadFile(source.Name())))
	for _, offset := range slices.Backward(slices.Sorted(maps.Keys(names))) {
		name, initial := names[offset], "z"
		if token.IsExported(name) {
			initial = "Z"
		}
		text = text[:offset] + fmt.Sprint(initial, crc32.ChecksumIEEE([]byte(name))) + text[offset+len(name):]
	}
	if err := os.WriteFile(source.Name(), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return len(names)
}
