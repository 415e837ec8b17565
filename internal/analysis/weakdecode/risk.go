package weakdecode

import (
	"fmt"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A Hazard is a set of ways in which weak decoding changes a value.
type Hazard uint8

// Hazards, the worst first.
const (
	OutOfRange Hazard = 1 << iota
	Fraction
	Rounded
	Octal
	BoolText
	FloatText
)

// A Risk is a hazard at one leaf of a target.
type Risk struct {
	Hazard  Hazard
	Path    string
	Witness string    // what becomes of some input
	Given   token.Pos // the call that gives the target
	Field   token.Pos // the leaf's declaration, if it is a field of this package

	kind   types.BasicKind
	named  bool // the leaf has a defined integer type, which a hook may know
	inMap  bool
	mode   bool // the leaf is named like a file mode, where octal is meant
	likely bool // the source's type or the leaf's name speaks for the hazard
	parsed bool // the source is a document, whose parser makes floats of unquoted text
	unseen bool // the leaf is in a target of another package
}

// An input is what the source may hold for one part of the target.
type input struct {
	typ      types.Type
	value    ssa.Value // nil if only the type is known
	notBool  bool
	document bool
}

var untyped = types.NewInterfaceType(nil, nil).Complete()

// A leaf is a place in the target.
type leaf struct {
	path  string
	field *types.Var
	inMap bool
}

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

func (j *judge) pair(d decode, target types.Type, field *types.Var) {
	p := &pairing{j, d, map[visit]bool{}, map[*types.Named]bool{}}
	root := leaf{path: types.TypeString(syntax.Deref(target), func(*types.Package) string { return "" }), field: field}
	if field != nil {
		root.path = field.Name()
	} else if _, named := types.Unalias(syntax.Deref(target)).(*types.Named); !named {
		root.path = "the target"
	}
	if d.source == nil {
		p.walk(input{typ: untyped, document: d.call.Op != model.NoOp || !j.chosen()}, target, root)
		return
	}
	for _, in := range p.narrowed() {
		p.walk(in, target, root)
	}
}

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
	if types.IsInterface(p.source.Type()) && p.Guarded(p.call.Instr.Block(), func(cond flow.Cond) bool {
		if t := asserted(cond); t != nil && cond.True {
			cases = append(cases, input{typ: t})
			return true
		}
		x, y, equal, _ := flow.Equality(cond)
		return equal && flow.IsNil(y) && p.Same(x) == p.Same(p.source)
	}) {
		return cases
	}
	notBool := p.Guarded(p.call.Instr.Block(), func(cond flow.Cond) bool {
		t := asserted(cond)
		return t != nil && !cond.True && syntax.Is(t, types.IsBoolean)
	})
	return []input{{typ: p.source.Type(), value: p.source, notBool: notBool}}
}

func (p *pairing) walk(in input, target types.Type, at leaf) {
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
	special, known := p.special[model.Named(target)]
	if !known {
		special = isSpecial(target)
		p.special[model.Named(target)] = special
	}
	if special || at.field != nil && p.Approximate(at.field) {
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
	case *types.Pointer:
		p.walk(in, t.Elem(), at)
	case *types.Slice, *types.Array:
		if element := t.(interface{ Elem() types.Type }).Elem(); syntax.Kind(element) != types.Uint8 {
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
		for i := range t.NumFields() {
			field := t.Field(i)
			key, squash := keyOf(field, t.Tag(i))
			inner := leaf{path: field.Name(), field: field}
			switch {
			case squash || field.Embedded() && !field.Exported():
				p.walk(in, field.Type(), inner)
			case field.Exported() && key != "-":
				for _, each := range p.entries(in, key) {
					p.walk(each, field.Type(), inner)
				}
			}
		}
	}
}

// isSpecial reports whether values reach t by a hook or by its own method.
func isSpecial(t types.Type) bool {
	return model.Named(t) != nil && (model.Is(t, "time", "Duration") || model.Is(t, "crypto/tls", "Config") || model.Is(t, "io/fs", "FileMode") ||
		model.Is(t, "encoding/json", "Number") || syntax.HasMethod(t, "UnmarshalText") || syntax.HasMethod(t, "UnmarshalMapstructure"))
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

var (
	versions  = syntax.NewVocabulary("version release revision semver")
	addresses = syntax.NewVocabulary("host hostname addr address url uri endpoint path dir file cert certificate pem jwt email id type kind")
	modes     = syntax.NewVocabulary("mode perm permission umask")
)

func (p *pairing) leaf(in input, target *types.Basic, named bool, at leaf) {
	dynamic := types.IsInterface(in.typ)
	from := func(kinds types.BasicInfo) bool { return dynamic || syntax.Is(in.typ, kinds) }
	add := func(hazard Hazard, likely bool, witness string) {
		risk := Risk{
			Hazard: hazard, Path: at.path, Witness: witness, Given: p.call.Instr.Pos(),
			kind: target.Kind(), named: named && target.Kind() != types.String, inMap: at.inMap,
			mode: hazard == Octal && modes.In(at.path), likely: likely, parsed: in.document,
		}
		if at.field != nil && at.field.Pkg() == p.Types {
			risk.Field = at.field.Pos()
		}
		p.risks = append(p.risks, risk)
	}

	bounds, text, whole := p.ranges.OfType(in.typ), "010", false
	if in.value != nil && flow.Constant(in.value) != nil {
		text, _ = flow.Text(in.value)
		if _, whole = flow.Int(in.value); syntax.Is(in.typ, types.IsNumeric) {
			bounds = p.ranges.Of(in.value, nil)
		}
	} else if at, ok := in.value.(ssa.Instruction); ok && syntax.Is(in.typ, types.IsInteger) {
		bounds = p.ranges.Of(in.value, at)
	}
	switch {
	case target.Info()&types.IsString != 0:
		if from(types.IsBoolean) && !in.notBool {
			add(BoolText, !dynamic || at.inMap || !addresses.In(at.path), `true becomes "1"`)
		}
		if from(types.IsFloat) && !whole {
			add(FloatText, !dynamic || versions.In(at.path), `an unquoted 1.10 becomes "1.1"`)
		}
	case target.Info()&types.IsInteger != 0:
		if limits := p.ranges.OfType(target); from(types.IsInteger) && !bounds.Within(limits) && (!dynamic || !interval.Int64.Within(limits)) {
			before, after := bounds.Overflow(limits)
			add(OutOfRange, false, fmt.Sprintf("%v becomes %v", before, after))
		}
		if from(types.IsFloat) && (!whole || !bounds.Within(p.ranges.OfType(target))) {
			add(Fraction, false, "2.75 becomes 2")
		}
		if from(types.IsString) && isOctal(text) {
			add(Octal, !dynamic, `"010" becomes 8`)
		}
	case target.Kind() == types.Float32:
		if exact := interval.Of(-1<<24, 1<<24); syntax.Kind(in.typ) != types.Float32 && (from(types.IsNumeric) && !bounds.Within(exact) || from(types.IsString) && text == "010") {
			add(Rounded, false, "16777217 becomes 16777216")
		}
	case target.Kind() == types.Float64 && !dynamic && from(types.IsInteger) && syntax.Kind(in.typ) != types.Int && !bounds.Within(interval.Float64):
		add(Rounded, false, "9007199254740993 becomes 9007199254740992")
	}
}

func isOctal(text string) bool {
	decimal, err := strconv.ParseInt(text, 10, 64)
	based, _ := strconv.ParseInt(text, 0, 64)
	return err == nil && decimal != based
}
