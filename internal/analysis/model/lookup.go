package model

import (
	"go/types"
	"regexp"
	"slices"
	"strings"
)

// A Package is a library's rows, indexed by name.
type Package struct {
	rows    map[string]Row
	numbers map[string]Number
}

var packages = func() map[string]*Package {
	index := map[string]*Package{}
	for _, lib := range Libraries() {
		// The rows of one package may be spread over several entries.
		paths := slices.Concat(lib.Paths, lib.Forks)
		pkg := index[paths[0]]
		if pkg == nil {
			pkg = &Package{rows: map[string]Row{}, numbers: lib.Numbers}
		}
		for names, row := range lib.Rows {
			for name := range strings.FieldsSeq(names) {
				pkg.rows[name] = row
			}
		}
		for _, path := range paths {
			index[path] = pkg
		}
	}
	return index
}()

var majorVersion = regexp.MustCompile(`[/.]v\d+(/|$)`)

// Of returns the rows for pkg, or nil.
func Of(pkg *types.Package) *Package {
	if pkg == nil {
		return nil
	}
	path := ImportPath(pkg)
	// The standard library's second versions are different APIs.
	if strings.Contains(path, ".") && strings.Contains(path, "v") {
		path = strings.TrimSuffix(majorVersion.ReplaceAllString(path, "/"), "/")
	}
	if found := packages[path]; found != nil {
		return found
	}
	for path += "/"; path != ""; path = path[:strings.LastIndex(path[:len(path)-1], "/")+1] {
		if found := packages[path]; found != nil {
			return found
		}
	}
	if copiesJSON(pkg) {
		return packages[JSON.Path()]
	}
	return nil
}

// ImportPath returns the path by which code imports pkg, which leaves out a vendor folder.
func ImportPath(pkg *types.Package) string {
	const vendor = "/vendor/"
	path := "/" + pkg.Path()
	if i := strings.LastIndex(path, vendor); i >= 0 {
		return path[i+len(vendor):]
	}
	return pkg.Path()
}

// ExitsByConvention reports whether a library's function ends the program, as loggers agree that Fatal and Panic do.
func ExitsByConvention(fn *types.Func) bool {
	return fn.Signature().Results().Len() == 0 && (strings.HasPrefix(fn.Name(), "Fatal") || strings.HasPrefix(fn.Name(), "Panic"))
}

// Row returns the row of a function of this package, or the zero Row.
func (p *Package) Row(fn *types.Func) Row {
	if p == nil {
		return Row{}
	}
	receiver := ""
	if named := Named(receiverType(fn)); named != nil {
		receiver = named.Obj().Name() + "."
	}
	for _, name := range []string{receiver + fn.Name(), receiver + "*", "*"} {
		if row, ok := p.rows[name]; ok {
			return row
		}
	}
	return Row{}
}

// Lookup returns the row of fn, or the zero Row.
func Lookup(fn *types.Func) Row { return Of(fn.Pkg()).Row(fn) }

// NumberOf describes t, or what t points to, if that is a tabled number type.
func NumberOf(t types.Type) (Number, bool) {
	if named := Named(t); named != nil {
		if pkg := Of(named.Obj().Pkg()); pkg != nil {
			number, ok := pkg.numbers[named.Obj().Name()]
			return number, ok
		}
	}
	return Number{}, false
}

// Is reports whether t, or what t points to, is the named type of the library at path.
func Is(t types.Type, path, name string) bool {
	named := Named(t)
	if named == nil || named.Obj().Name() != name || named.Obj().Pkg() == nil {
		return false
	}
	pkg := named.Obj().Pkg()
	return pkg.Path() == path || Of(pkg) != nil && Of(pkg) == packages[path]
}

// Named returns the defined type that t is or points to, or nil.
func Named(t types.Type) *types.Named {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	named, _ := types.Unalias(t).(*types.Named)
	return named
}

func receiverType(fn *types.Func) types.Type {
	if recv := fn.Signature().Recv(); recv != nil {
		return recv.Type()
	}
	return nil
}
