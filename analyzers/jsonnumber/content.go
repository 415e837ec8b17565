package jsonnumber

import (
	"go/types"
	"regexp"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/api"
	"github.com/precisionvet/precisionvet/internal/flow"
	"github.com/precisionvet/precisionvet/internal/rule"
	"github.com/precisionvet/precisionvet/internal/syntax"
)

var (
	textual = syntax.NewVocabulary("name message msg error err errors detail reason description title text type kind status state " +
		"url uri href path host email token secret password method label summary username login version format level " +
		"domain action region scheme role permission scope language locale namespace category credential principal")
	numeric     = syntax.NewVocabulary("id count number num size amount total value")
	carriers    = syntax.NewVocabulary("id value data payload body result param arg input output")
	identifiers = syntax.NewVocabulary("id key amount value nonce seq sequence ns nano")
)

func hintOf(key string) flow.Hint {
	switch {
	case textual.In(key) && !numeric.In(key):
		return flow.Textual
	case syntax.IsMeasure(key):
		return flow.Measure
	}
	return flow.NoHint
}

// hasLeaf reports whether match accepts a part of t that JSON fills and that is no plain struct, with the name of its field.
func hasLeaf(t types.Type, match func(leaf types.Type, name string) bool) bool {
	seen := map[types.Type]bool{}
	var visit func(t types.Type, name string) bool
	visit = func(t types.Type, name string) bool {
		if api.Is(t, "time", "Duration") || api.Named(t) != nil && syntax.HasMethod(t, "MarshalText") && !api.Is(t, "math/big", "Int") {
			return false
		}
		if match(t, name) || match(syntax.Element(t), name) {
			return true
		}
		fields, ok := syntax.Element(t).Underlying().(*types.Struct)
		if !ok || seen[fields] || api.Is(syntax.Element(t), "time", "Time") {
			return false
		}
		seen[fields] = true
		for i := range fields.NumFields() {
			if syntax.IsEncoded(fields, i) && visit(fields.Field(i).Type(), fields.Field(i).Name()) {
				return true
			}
		}
		return false
	}
	return visit(t, "")
}

// holdsOnlyHinted reports whether t is a struct whose untyped fields are all named for text or for measures.
func holdsOnlyHinted(t types.Type) bool {
	if _, isStruct := syntax.Element(t).Underlying().(*types.Struct); !isStruct || !flow.HoldsAny(t) {
		return false
	}
	return !hasLeaf(t, func(leaf types.Type, name string) bool {
		_, isMap := leaf.Underlying().(*types.Map)
		return syntax.IsAny(syntax.Element(leaf)) && (isMap || hintOf(name) == flow.NoHint)
	})
}

// mayBeLong reports whether the JSON for t may hold an integer past 2^53 or, where it is printed, one of seven digits.
func mayBeLong(p *rule.Pass, t types.Type, printed bool) bool {
	return hasLeaf(t, func(leaf types.Type, name string) bool {
		_, generic := types.Unalias(leaf).(*types.TypeParam)
		switch kind := syntax.Kind(leaf); {
		case api.Is(leaf, "encoding/json", "Number") || api.Is(leaf, "encoding/json", "RawMessage") || api.Is(leaf, "math/big", "Int"):
			return true
		case generic || types.IsInterface(leaf):
			return name == "" || printed || carriers.In(name) || hasOwnAny(syntax.Element(t))
		case syntax.Is(leaf, types.IsInteger) && printed:
			return p.Sizes.Sizeof(leaf) >= 4
		case kind == types.Int || kind == types.Uint:
			return name == "" || identifiers.In(name)
		case kind != types.Invalid:
			return syntax.Is64(leaf) && !syntax.IsMeasure(name)
		}
		return false
	})
}

var longNumber = regexp.MustCompile(`\d{7}`)

// holdsNoLargeNumber reports whether the input is a constant, or encoded here from a type without wide integers.
func holdsNoLargeNumber(p *rule.Pass, call *flow.Call, printed bool) bool {
	return !slices.ContainsFunc(inputs(p, call), func(origin ssa.Value) bool {
		if text, constant := flow.Text(origin); constant || flow.IsNil(origin) {
			return longNumber.MatchString(text)
		}
		encode, _ := p.CallOf(origin)
		return encode == nil || !encode.Has(api.Encodes) || slices.ContainsFunc(p.Concrete(encode.Args[0], flow.Back{}), func(v ssa.Value) bool {
			return mayBeLong(p, v.Type(), printed)
		})
	})
}

// inputs lists where the text comes from that a call decodes.
func inputs(p *rule.Pass, decode *flow.Call) []ssa.Value {
	return p.Origins(decode.Args[0], flow.Back{Whole: true, Through: func(c *flow.Call) bool {
		return c.Has(api.MakesDecoder|api.Keeps) || c.Func != nil && len(c.Args) == 1 && slices.Contains([]string{"NewReader", "NewBuffer", "ReadAll"}, c.Func.Name())
	}})
}
