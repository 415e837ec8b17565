package weakdecode

import (
	"go/types"
	"reflect"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A pairing walks the type of one target, and beside it what the source can hold.
type pairing struct {
	*judge
	decode
	seen    map[visit]bool
	special map[*types.Named]bool
}

type visit struct {
	input
	target types.Type
}

// A place is a part of the target.
type place struct {
	name   string
	field  *types.Var
	inMap  bool
	unseen bool      // the target is one that another package may pass
	uses   flow.Uses // of the whole target
}

func (j *judge) pair(d decode, target types.Type, at place) {
	p := &pairing{j, d, map[visit]bool{}, map[*types.Named]bool{}}
	if at.field != nil {
		at.name = at.field.Name()
	} else if named := model.Named(target); named != nil {
		at.name = named.Obj().Name()
	}
	if d.source == nil {
		p.walk(input{typ: untyped, document: j.site.config == nil}, target, at)
		return
	}
	for _, in := range p.narrowed() {
		p.walk(in, target, at)
	}
}

func (p *pairing) walk(in input, target types.Type, at place) {
	if in.value != nil && types.IsInterface(in.typ) {
		for _, concrete := range p.Concrete(in.value, flow.Back{}) {
			next := input{typ: concrete.Type(), value: concrete, notBool: in.notBool, document: in.document || p.isDocument(concrete)}
			if types.IsInterface(next.typ) {
				next.value = nil
			}
			if !flow.IsNil(concrete) {
				p.walk(next, target, at)
			}
		}
		return
	}
	if pointer, ok := in.typ.Underlying().(*types.Pointer); ok && pointer.Elem() != in.typ {
		p.walk(input{typ: pointer.Elem(), document: in.document}, target, at)
		return
	}
	if p.isSpecial(target) || at.field != nil && p.Approximate(at.field) {
		return
	}
	if basic, ok := target.Underlying().(*types.Basic); ok {
		p.leaf(in, basic, model.Named(target) != nil, at)
		return
	}
	// Only a defined type can hold itself.
	if _, defined := types.Unalias(target).(*types.Named); defined {
		if p.seen[visit{in, target}] {
			return
		}
		p.seen[visit{in, target}] = true
	}
	switch t := target.Underlying().(type) {
	case *types.Interface:
		// It is decoded as the type of what it holds already.
		p.site.meetsUnmarshaler = true
	case *types.Pointer:
		p.walk(in, t.Elem(), at)
	case *types.Slice, *types.Array:
		if element := t.(interface{ Elem() types.Type }).Elem(); !types.Identical(element, types.Typ[types.Byte]) {
			for _, each := range p.items(in) {
				p.walk(each, element, at)
			}
		}
	case *types.Map:
		at.inMap = true
		for _, each := range p.entries(in, "") {
			p.walk(each, t.Elem(), at)
		}
	case *types.Struct:
		p.walkFields(in, t, at)
	}
}

func (p *pairing) walkFields(in input, target *types.Struct, at place) {
	for i := range target.NumFields() {
		field := target.Field(i)
		key, squash := keyOf(field, target.Tag(i))
		at.name, at.field, at.inMap = field.Name(), field, false
		switch {
		case squash || field.Embedded() && !field.Exported():
			p.walk(in, field.Type(), at)
		case field.Exported() && key != "-":
			for _, each := range p.entries(in, key) {
				p.walk(each, field.Type(), at)
			}
		}
	}
}

// isSpecial reports whether values reach t by a hook or by its own method, and notes what a fix must then respect.
func (p *pairing) isSpecial(t types.Type) bool {
	named := model.Named(t)
	if special, known := p.special[named]; known || named == nil {
		return special
	}
	readsText, decodesItself := syntax.HasMethod(named, "UnmarshalText"), syntax.HasMethod(named, "UnmarshalMapstructure")
	element := syntax.Element(named)
	partsReadText := element != types.Type(named) && syntax.HasMethod(element, "UnmarshalText")
	p.site.meetsUnmarshaler = p.site.meetsUnmarshaler || decodesItself
	p.site.readsTextTwice = p.site.readsTextTwice || readsText && (decodesItself || partsReadText)
	p.special[named] = readsText || decodesItself || p.isStandard(named)
	return p.special[named]
}

// isStandard reports whether a type is a number or a struct of the standard library, such as
// time.Duration or tls.Config. Those have spellings of their own, or are set by code.
func (p *pairing) isStandard(named *types.Named) bool {
	pkg := named.Obj().Pkg()
	if pkg == nil || p.IsOwn(pkg) || syntax.Element(named) != types.Type(named) {
		return false
	}
	host, _, _ := strings.Cut(pkg.Path(), "/")
	return !strings.Contains(host, ".")
}

// keyOf returns the key of a field, or "" if a tag other than mapstructure's may rename it.
func keyOf(field *types.Var, tag string) (key string, squash bool) {
	value, tagged := reflect.StructTag(tag).Lookup("mapstructure")
	switch name, options, _ := strings.Cut(value, ","); {
	case !tagged && strings.Contains(tag, `koanf:"-"`):
		return "-", false
	case !tagged && tag != "", strings.Contains(options, "remain"):
		return "", strings.Contains(tag, ",squash")
	case name != "":
		return name, false
	default:
		return field.Name(), strings.Contains(options, "squash")
	}
}
