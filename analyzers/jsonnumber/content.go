package jsonnumber

import (
	"go/types"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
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

// A part is a type that JSON fills within another.
type part struct {
	types.Type
	name  string // of its field
	depth int    // the number of structs round it
}

// partsOf lists t, its fields, and theirs. A collection is followed by its element.
func partsOf(t types.Type) []part {
	var parts []part
	seen := map[types.Type]bool{}
	for queue := []part{{Type: t}}; len(queue) > 0; queue = queue[1:] {
		next, element := queue[0], syntax.Element(queue[0].Type)
		if model.Is(next.Type, "time", "Duration") || model.Named(next.Type) != nil && syntax.HasMethod(next.Type, "MarshalText") && !model.Is(next.Type, "math/big", "Int") {
			continue
		}
		parts = append(parts, next, part{element, next.name, next.depth})
		fields, ok := element.Underlying().(*types.Struct)
		if !ok || seen[fields] || model.Is(element, "time", "Time") {
			continue
		}
		seen[fields] = true
		for i := range fields.NumFields() {
			if field := fields.Field(i); field.Embedded() && syntax.IsEncoded(fields, i) {
				queue = append(queue, part{field.Type(), field.Name(), next.depth})
			} else if syntax.IsEncoded(fields, i) {
				queue = append(queue, part{field.Type(), field.Name(), next.depth + 1})
			}
		}
	}
	return parts
}

// hasLeaf reports whether match accepts a part of t, with the name of its field.
func hasLeaf(t types.Type, match func(leaf types.Type, name string) bool) bool {
	return slices.ContainsFunc(partsOf(t), func(each part) bool { return match(each.Type, each.name) })
}

// modelFields is the number of fields, nested ones included, from which a type spells out a schema.
const modelFields = 13

func isLarge(parts []part) bool { return len(parts)/2-1 >= modelFields }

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
func mayBeLong(p *report.Pass, t types.Type, printed bool) bool {
	parts := partsOf(t)
	return slices.ContainsFunc(parts, func(each part) bool {
		leaf, name := each.Type, each.name
		// Among many fields, some are always wide for no reason.
		if isLarge(parts) && !printed && (each.depth > 1 || !identifiers.In(name) && !carriers.In(name)) {
			return false
		}
		_, generic := types.Unalias(leaf).(*types.TypeParam)
		switch kind := syntax.Kind(leaf); {
		case model.Is(leaf, "encoding/json", "Number") || model.Is(leaf, "encoding/json", "RawMessage") || model.Is(leaf, "math/big", "Int"):
			return true
		case generic || types.IsInterface(leaf):
			return name == "" || printed || carriers.In(name) || hasOwnAny(syntax.Element(t))
		case syntax.Is(leaf, types.IsInteger) && printed:
			return p.Sizes.Sizeof(leaf) >= 4
		case kind == types.Int || kind == types.Uint:
			return name == "" || identifiers.In(name)
		case kind != types.Invalid:
			return syntax.Is64(leaf) && !syntax.IsMeasure(name) && (model.Named(leaf) == nil || !syntax.IsMeasure(model.Named(leaf).Obj().Name()))
		}
		return false
	})
}
