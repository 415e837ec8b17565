package syntax

import (
	"go/types"
	"reflect"
)

// Deref returns what t points to, or t.
func Deref(t types.Type) types.Type {
	if pointer, ok := Underlying(t).(*types.Pointer); ok {
		return pointer.Elem()
	}
	return t
}

// Underlying returns the underlying type of t. For a type parameter it is that
// of the first type in its set, which is the core type where there is one.
func Underlying(t types.Type) types.Type {
	if t == nil {
		return nil
	}
	if _, ok := types.Unalias(t).(*types.TypeParam); ok {
		if set := TypeSet(t); len(set) > 0 {
			return set[0]
		}
	}
	return t.Underlying()
}

// TypeSet lists the underlying types that t may have: one, unless t is a type
// parameter. It is empty for a parameter that takes any type.
func TypeSet(t types.Type) []types.Type {
	constraint, ok := t.Underlying().(*types.Interface)
	if !ok {
		return []types.Type{t.Underlying()}
	}
	var set []types.Type
	for embedded := range constraint.EmbeddedTypes() {
		terms := termsOf(embedded)
		if set == nil {
			set = terms
		} else if terms != nil {
			set = intersect(set, terms)
		}
	}
	return set
}

func termsOf(t types.Type) []types.Type {
	union, ok := t.(*types.Union)
	if !ok {
		return TypeSet(t)
	}
	var terms []types.Type
	for term := range union.Terms() {
		terms = append(terms, TypeSet(term.Type())...)
	}
	return terms
}

func intersect(a, b []types.Type) []types.Type {
	both := []types.Type{}
	for _, x := range a {
		for _, y := range b {
			if types.Identical(x, y) {
				both = append(both, x)
			}
		}
	}
	return both
}

// Is reports whether every type that t may be is basic, with one of the properties.
func Is(t types.Type, properties types.BasicInfo) bool {
	if basic, ok := t.Underlying().(*types.Basic); ok {
		return basic.Info()&properties != 0
	}
	set := TypeSet(t)
	for _, each := range set {
		if basic, ok := each.(*types.Basic); !ok || basic.Info()&properties == 0 {
			return false
		}
	}
	return len(set) > 0
}

// Kind returns the kind of a basic type, and types.Invalid for any other.
func Kind(t types.Type) types.BasicKind {
	if basic, ok := t.Underlying().(*types.Basic); ok {
		return basic.Kind()
	}
	return types.Invalid
}

// IsAny reports whether t is an empty interface, and not a type parameter.
func IsAny(t types.Type) bool {
	_, generic := types.Unalias(t).(*types.TypeParam)
	methods, ok := t.Underlying().(*types.Interface)
	return ok && !generic && methods.Empty()
}

// IsText reports whether t is a string or a slice of bytes.
func IsText(t types.Type) bool {
	bytes, ok := t.Underlying().(*types.Slice)
	return Is(t, types.IsString) || ok && Kind(bytes.Elem()) == types.Uint8
}

// IsError reports whether t is the predeclared error type.
func IsError(t types.Type) bool { return types.Identical(t, types.Universe.Lookup("error").Type()) }

// Element peels pointers and collections off t.
func Element(t types.Type) types.Type {
	// A type such as "type T []T" has no end.
	for range 16 {
		holder, ok := t.Underlying().(interface{ Elem() types.Type })
		if !ok {
			break
		}
		t = holder.Elem()
	}
	return t
}

// Contains reports whether match accepts t's element type, or that of an encoded field at any depth.
// It does not look inside a type that opaque accepts.
func Contains(t types.Type, match, opaque func(types.Type) bool) bool {
	seen := map[types.Type]bool{}
	var visit func(types.Type) bool
	visit = func(t types.Type) bool {
		if opaque(t) {
			return false
		}
		if t = Element(t); seen[t] || opaque(t) {
			return false
		}
		seen[t] = true
		if fields, ok := t.Underlying().(*types.Struct); ok {
			for i := range fields.NumFields() {
				if IsEncoded(fields, i) && visit(fields.Field(i).Type()) {
					return true
				}
			}
		}
		return match(t)
	}
	return visit(t)
}

// HasMethod reports whether t or a pointer to it has an exported method of that name.
func HasMethod(t types.Type, name string) bool {
	obj, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	_, ok := obj.(*types.Func)
	return ok
}

// Is64 reports whether t is an integer type of 64 bits on every platform.
func Is64(t types.Type) bool { return Kind(t) == types.Int64 || Kind(t) == types.Uint64 }

// IsEncoded reports whether encoding/json looks at the i'th field of a struct.
func IsEncoded(fields *types.Struct, i int) bool {
	return (fields.Field(i).Exported() || fields.Field(i).Embedded()) && reflect.StructTag(fields.Tag(i)).Get("json") != "-"
}
