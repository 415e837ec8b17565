package jsonnumber

import (
	"go/types"
	"regexp"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/api"
	"github.com/precisionvet/precisionvet/internal/flow"
	"github.com/precisionvet/precisionvet/internal/rule"
	"github.com/precisionvet/precisionvet/internal/source"
	"github.com/precisionvet/precisionvet/internal/syntax"
)

// A sink is a use that a rounded number matters to.
type sink struct {
	flow.Use
	kind, message string
}

const rounds = "9007199254740993 becomes 9007199254740992"

// decodes finds JSON that is decoded into any without UseNumber, and followed to a sink.
func decodes(p *rule.Pass) {
	for call := range p.Calls(api.DecodesJSON) {
		uses := decoded(p, call)
		if len(uses) == 0 || isMethod(call) && source.KeepsNumbers(p.Package, call.Args[0]) {
			continue
		}
		found := firstSink(p, uses)
		if found == nil || holdsNoLargeNumber(p, call, found.kind == "printed") {
			continue
		}
		if f := repair(p, call, uses, found.kind); f != nil {
			p.Found(p.Syntax(call), found.kind, call.Func.Name()+" makes a float64 of each number, and one is then "+found.message, rule.Sink(found.Use), f)
		}
	}
}

func isMethod(call *flow.Call) bool { return call.Func.Signature().Recv() != nil }

var (
	textual = syntax.NewVocabulary("name message msg error err errors detail reason description title text type kind status state " +
		"url uri href path host email token secret password method label summary username login version format level")
	numeric = syntax.NewVocabulary("id count number num size amount total value")
)

// decoded lists what becomes of the numbers that a call leaves in an any.
func decoded(p *rule.Pass, call *flow.Call) flow.Uses {
	query := flow.Query{
		Untyped: true,
		Mute:    func(key string) bool { return textual.In(key) && !numeric.In(key) },
		// An arm of a type switch that hands its float64 on as an any does not use it as a float.
		Through: func(use flow.Use) bool {
			assert, ok := use.Instr.(*ssa.TypeAssert)
			return ok && isHandedOn(p, assert)
		},
	}
	var uses flow.Uses
	for _, target := range p.Concrete(call.Operand(), flow.Back{}) {
		if _, generic := types.Unalias(syntax.Deref(target.Type())).(*types.TypeParam); generic && target.Parent() != nil {
			callers, _ := p.Callers(target.Parent())
			for _, caller := range callers {
				if result := caller.Result(0); result != nil && flow.HoldsAny(result.Type()) {
					uses = append(uses, p.Trace(result, query)...)
				}
			}
		} else if !types.IsInterface(target.Type()) && flow.HoldsAny(target.Type()) && !holdsTyped(p, target) {
			filling := query
			filling.Filled, filling.At = true, call.Instr
			uses = append(uses, p.Trace(target, filling)...)
		}
	}
	return slices.DeleteFunc(uses, func(use flow.Use) bool {
		return use.Instr != ssa.Instruction(call.Instr) && !p.MayFollow(call.Instr, use.Instr)
	})
}

// holdsTyped reports whether every any in the target holds a pointer already, which decoding fills instead.
func holdsTyped(p *rule.Pass, target ssa.Value) bool {
	alloc := p.Cell(target)
	if alloc == nil {
		return false
	}
	isTyped := func(store *ssa.Store) bool {
		return !slices.ContainsFunc(p.Concrete(store.Val, flow.Back{}), func(v ssa.Value) bool {
			_, pointer := v.Type().Underlying().(*types.Pointer)
			_, given := v.(*ssa.Parameter)
			return !given && (!pointer || flow.HoldsAny(v.Type()))
		})
	}
	var stores []*ssa.Store
	switch t := syntax.Deref(alloc.Type()).Underlying().(type) {
	case *types.Interface:
		stores = flow.StoresAt(alloc)
	case *types.Struct:
		users := p.Users(alloc)
		// A literal may be built apart, and then copied in.
		if copies := flow.StoresAt(alloc); len(copies) == 1 && p.Cell(flow.Loaded(copies[0].Val)) != nil {
			users = slices.Concat(users, p.Users(flow.Loaded(copies[0].Val)))
		}
		for _, user := range users {
			if field, ok := user.(*ssa.FieldAddr); ok && syntax.IsAny(flow.FieldOf(field).Type()) {
				stores = append(stores, flow.StoresAt(field)...)
			}
		}
		for field := range t.Fields() {
			if flow.HoldsAny(field.Type()) && !slices.ContainsFunc(stores, func(s *ssa.Store) bool { return flow.FieldOf(s.Addr) == field }) {
				return false
			}
		}
	}
	return len(stores) > 0 && !slices.ContainsFunc(stores, func(store *ssa.Store) bool { return !isTyped(store) })
}

func firstSink(p *rule.Pass, uses flow.Uses) *sink {
	var printed *sink
	for _, use := range uses {
		if use.Remote && use.Fate&flow.Asserted != 0 {
			// That function wants a float64, and no fix here can give it more.
			continue
		}
		switch {
		case use.Fate == flow.Asserted:
			if found := assertedSink(p, use.Instr.(*ssa.TypeAssert)); found != nil && !use.Muted {
				return found
			}
		case use.Muted:
		case use.Fate&flow.Encoded != 0:
			return &sink{use, "encoded", "encoded again: " + rounds}
		case use.Call != nil && use.Index == 0 && use.Call.Has(api.DecodesWeakly|api.Validates) && fillsInteger(p, use.Call):
			return &sink{use, "encoded", "decoded into a 64-bit integer: " + rounds}
		case use.Fate&flow.Printed != 0 && printed == nil:
			printed = &sink{use, "printed", "printed: " + rounds + ", and 2592000 can become 2.592e+06"}
		}
	}
	return printed
}

func fillsInteger(p *rule.Pass, call *flow.Call) bool {
	return slices.ContainsFunc(p.Concrete(call.Args[1], flow.Back{}), func(target ssa.Value) bool { return hasInteger(target.Type(), syntax.Is64) })
}

func hasInteger(t types.Type, match func(types.Type) bool) bool {
	return syntax.Contains(t, match, func(t types.Type) bool {
		return api.Is(t, "time", "Duration") || api.Named(t) != nil && syntax.HasMethod(t, "MarshalText") && !api.Is(t, "math/big", "Int")
	})
}

// assertedSink returns the use that treats an asserted float64 as an integer, or nil.
func assertedSink(p *rule.Pass, assert *ssa.TypeAssert) *sink {
	if knowsNumber(p, assert) {
		return nil
	}
	for _, use := range p.Trace(flow.Part(assert, 0), flow.Query{}) {
		// A float that is kept in a field has become the program's own kind of number.
		if use.Remote || slices.ContainsFunc(p.Origins(use.Value, flow.Back{Stop: isStoredFloat}), isStoredFloat) {
			continue
		}
		if use.Fate == flow.MadeInteger && isIdentifier(p, use.Instr.(ssa.Value)) {
			return &sink{use, "integer", "made an integer: " + rounds}
		}
		if use.Fate == flow.PrintedWhole || use.Fate == flow.Printed && isArm(p, assert) {
			if use.Instr.Parent() == assert.Parent() {
				return &sink{use, "printed", "printed: " + rounds}
			}
		}
	}
	return nil
}

func isStoredFloat(v ssa.Value) bool {
	return flow.Member(v) != nil && syntax.Is(v.Type(), types.IsFloat)
}

// isIdentifier reports whether an integer has 64 bits and is not just a time or a span of it.
func isIdentifier(p *rule.Pass, integer ssa.Value) bool {
	if !syntax.Is64(integer.Type()) || api.Is(integer.Type(), "time", "Duration") {
		return false
	}
	for _, call := range p.CallsOn(integer, integer.Parent()) {
		if call.Op == api.Timestamp {
			return false
		}
	}
	return p.Trace(integer, flow.Query{}).Fate()&^(flow.Compared|flow.Logged|flow.Converted) != 0
}

var longNumber = regexp.MustCompile(`\d{7}`)

// holdsNoLargeNumber reports whether the input is a constant, or encoded here from a type without wide integers.
func holdsNoLargeNumber(p *rule.Pass, call *flow.Call, printed bool) bool {
	input := flow.Back{Whole: true, Through: func(c *flow.Call) bool {
		return c.Has(api.MakesDecoder|api.Keeps) || c.Func != nil && (c.Func.Name() == "NewReader" || c.Func.Name() == "NewBuffer") && len(c.Args) == 1
	}}
	wide := func(t types.Type) bool {
		if printed && syntax.Is(t, types.IsInteger) {
			return p.Sizes.Sizeof(t) >= 4
		}
		_, generic := types.Unalias(t).(*types.TypeParam)
		return syntax.Is64(t) || syntax.Kind(t) == types.Int || syntax.Kind(t) == types.Uint || generic || types.IsInterface(t) ||
			api.Named(t) != nil && (syntax.HasMethod(t, "MarshalJSON") || api.Is(t, "encoding/json", "Number"))
	}
	origins := p.Origins(call.Args[0], input)
	return !slices.ContainsFunc(origins, func(origin ssa.Value) bool {
		if text, constant := flow.Text(origin); constant || flow.IsNil(origin) {
			return longNumber.MatchString(text)
		}
		encode, _ := p.CallOf(origin)
		return encode == nil || !encode.Has(api.Encodes) || slices.ContainsFunc(p.Concrete(encode.Args[0], flow.Back{}), func(v ssa.Value) bool {
			return hasInteger(v.Type(), wide) || holdsRaw(v.Type())
		})
	})
}

func holdsRaw(t types.Type) bool {
	found := false
	syntax.Contains(t, func(types.Type) bool { return false }, func(t types.Type) bool {
		found = found || api.Is(t, "encoding/json", "RawMessage")
		return found
	})
	return found
}
