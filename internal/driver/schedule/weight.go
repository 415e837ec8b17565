package schedule

import "go/types"

// isMostlyBorrowed reports whether a package's export data would be mostly that of other packages.
//
// Export data repeats every type that the package's API reaches. For a small client of a large
// library, writing that takes many times as long as checking its declarations again.
func isMostlyBorrowed(pkg *types.Package) bool {
	const (
		share   = 2    // how many borrowed parts may come to one of the package's own
		trifles = 1000 // so many parts take no time either way
	)
	w := &weigher{pkg: pkg, seen: map[*types.Named]bool{}}
	for _, name := range pkg.Scope().Names() {
		w.add(pkg.Scope().Lookup(name).Type())
	}
	limit := w.parts + share*w.parts + trifles
	for len(w.borrowed) > 0 && w.parts <= limit {
		next := w.borrowed[0]
		w.borrowed = w.borrowed[1:]
		w.addDeclaration(next)
	}
	return w.parts > limit
}

// A weigher counts the parts that types are made of.
type weigher struct {
	pkg      *types.Package
	parts    int
	seen     map[*types.Named]bool
	borrowed []*types.Named // of other packages, and not yet counted
}

func (w *weigher) addDeclaration(named *types.Named) {
	w.add(named.Underlying())
	for method := range named.Methods() {
		w.add(method.Type())
	}
}

func (w *weigher) add(t types.Type) {
	w.parts++
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		for argument := range t.TypeArgs().Types() {
			w.add(argument)
		}
		declared := t.Origin()
		if w.seen[declared] {
			return
		}
		if w.seen[declared] = true; declared.Obj().Pkg() == w.pkg {
			w.addDeclaration(declared)
		} else {
			w.borrowed = append(w.borrowed, declared)
		}
	case *types.Struct:
		for field := range t.Fields() {
			w.add(field.Type())
		}
	case *types.Interface:
		for method := range t.ExplicitMethods() {
			w.add(method.Type())
		}
		for embedded := range t.EmbeddedTypes() {
			w.add(embedded)
		}
	case *types.Signature:
		w.add(t.Params())
		w.add(t.Results())
	case *types.Tuple:
		for v := range t.Variables() {
			w.add(v.Type())
		}
	case interface{ Elem() types.Type }:
		w.add(t.Elem())
	}
}
