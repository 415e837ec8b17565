package fix

import (
	"cmp"
	"go/token"
	"go/types"
	"slices"
	"sort"
)

// innermost is Scope.Innermost by binary search. A linear search for each fix is quadratic in a large file.
func (e *Editor) innermost(pos token.Pos) *types.Scope {
	for scope := e.Info.Scopes[e.Source(pos).Syntax]; ; {
		children, apart := e.childrenOf(scope)
		if !apart {
			return cmp.Or(scope.Innermost(pos), scope)
		}
		i := sort.Search(len(children), func(i int) bool { return children[i].End() > pos })
		if i == len(children) || !children[i].Contains(pos) {
			return scope
		}
		scope = children[i]
	}
}

// childrenOf returns the scopes in a scope in the order of the source, unless they overlap.
func (e *Editor) childrenOf(scope *types.Scope) (children []*types.Scope, apart bool) {
	children, known := e.scopes[scope]
	if !known {
		children = slices.SortedFunc(scope.Children(), func(a, b *types.Scope) int { return cmp.Compare(a.Pos(), b.Pos()) })
		for i := 1; i < len(children); i++ {
			if children[i].Pos() < children[i-1].End() {
				children = nil
			}
		}
		e.scopes[scope] = children
	}
	return children, len(children) == scope.NumChildren()
}

// lookup returns what a name means at pos, or nil.
func (e *Editor) lookup(pos token.Pos, name string) types.Object {
	_, obj := e.innermost(pos).LookupParent(name, pos)
	return obj
}

// IsBuiltin reports whether a predeclared name has its usual meaning at pos.
func (e *Editor) IsBuiltin(pos token.Pos, name string) bool {
	return e.lookup(pos, name) == types.Universe.Lookup(name)
}
