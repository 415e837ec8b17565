package weakdecode

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// An input is what the source may hold for one part of the target.
type input struct {
	typ      types.Type
	value    ssa.Value // nil if only the type is known
	notBool  bool
	document bool // a parser has made it, and has turned unquoted digits into numbers
}

var untyped = types.NewInterfaceType(nil, nil).Complete()

// narrowed is the source, less what type assertions on the way to the call rule out.
func (p *pairing) narrowed() []input {
	asserted := func(cond flow.Cond) types.Type {
		if ok, isPart := cond.Value.(*ssa.Extract); isPart {
			if assert, is := ok.Tuple.(*ssa.TypeAssert); is && p.Same(assert.X) == p.Same(p.source) {
				return assert.AssertedType
			}
		}
		return nil
	}
	var cases []input
	namesType := func(cond flow.Cond) bool {
		if t := asserted(cond); t != nil && cond.True {
			cases = append(cases, input{typ: t})
			return true
		}
		x, y, equal, _ := flow.Equality(cond)
		return equal && flow.IsNil(y) && p.Same(x) == p.Same(p.source)
	}
	if types.IsInterface(p.source.Type()) && p.Guarded(p.call.Instr.Block(), namesType) {
		return cases
	}
	notBool := p.Guarded(p.call.Instr.Block(), func(cond flow.Cond) bool {
		t := asserted(cond)
		return t != nil && !cond.True && syntax.Is(t, types.IsBoolean)
	})
	return []input{{typ: p.source.Type(), value: p.source, notBool: notBool}}
}

// isDocument reports whether v is read from a variable that a parser fills.
func (p *pairing) isDocument(v ssa.Value) bool {
	return slices.ContainsFunc(p.Origins(v, flow.Back{Whole: true}), func(origin ssa.Value) bool {
		if addr := flow.Loaded(origin); addr != nil {
			origin = addr
		}
		return origin.Parent() != nil &&
			slices.ContainsFunc(p.CallsOn(origin, origin.Parent()), func(call *flow.Call) bool { return call.Has(model.DecodesText) })
	})
}

// items lists what in may hold for the elements of a list. Weak mode makes a list of one value.
func (p *pairing) items(in input) []input {
	switch t := in.typ.Underlying().(type) {
	case *types.Slice:
		return p.contents(in, t.Elem(), "")
	case *types.Array:
		return []input{{typ: t.Elem()}}
	}
	in.notBool = false
	return []input{in}
}

// entries lists what in may hold under a key, or under any if key is "".
func (p *pairing) entries(in input, key string) []input {
	var all []input
	switch t := in.typ.Underlying().(type) {
	case *types.Interface:
		return []input{{typ: untyped, document: in.document}}
	case *types.Map:
		return p.contents(in, t.Elem(), key)
	case *types.Slice:
		// Weak mode merges a list of maps.
		if _, nested := t.Elem().Underlying().(*types.Slice); !nested {
			return p.entries(input{typ: t.Elem(), document: in.document}, key)
		}
	case *types.Struct:
		for i := range t.NumFields() {
			field := t.Field(i)
			name, squash := keyOf(field, t.Tag(i))
			if squash {
				all = append(all, p.entries(input{typ: field.Type()}, key)...)
			} else if field.Exported() && (strings.EqualFold(name, key) || key == "" && name != "-") {
				all = append(all, input{typ: field.Type()})
			}
		}
	}
	return all
}

func (p *pairing) contents(in input, element types.Type, key string) []input {
	general := []input{{typ: element, document: in.document}}
	if in.value == nil {
		return general
	}
	contents := p.Contents(in.value, flow.Back{})
	if len(contents.Foreign) > 0 || len(contents.Puts) == 0 {
		return general
	}
	var all []input
	for _, put := range contents.Puts {
		if put.Key != nil && key != "" {
			if name, constant := flow.Text(put.Key); constant && !strings.EqualFold(name, key) {
				continue
			}
		}
		all = append(all, input{typ: put.Value.Type(), value: put.Value, document: in.document})
	}
	return all
}
