package jsonnumber

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/author"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// isModel reports whether JSON that is encoded again follows a schema which the program mirrors in its types.
// An author who expects a long integer there gives it a type, so what is left untyped is small or no number.
func isModel(p *report.Pass, decode *flow.Call, encode flow.Use) bool {
	targets := slices.DeleteFunc(p.Concrete(decode.Operand(), flow.Back{}), func(v ssa.Value) bool { return !flow.HoldsAny(v.Type()) })
	all := func(match func(types.Type) bool) bool {
		return len(targets) > 0 && !slices.ContainsFunc(targets, func(v ssa.Value) bool { return !match(syntax.Element(v.Type())) })
	}
	// A part that the same function picks out and sends on is data, whatever holds it.
	whole := encode.Instr.Parent() != decode.Instr.Parent() || slices.ContainsFunc(targets, func(v ssa.Value) bool {
		return syntax.IsAny(syntax.Element(v.Type())) || types.Identical(syntax.Element(v.Type()), syntax.Element(p.Same(encode.Value).Type()))
	})
	switch {
	case whole && (all(isTypedThroughout) || isReply(p, decode)):
		return true
	case p.NameOf(decode.Instr.Parent()) != "UnmarshalJSON":
		return false
	case p.NameOf(encode.Instr.Parent()) == "MarshalJSON":
		// That a type can be read and written is no evidence that it carries other people's data.
		owner := decode.Instr.Parent().Signature.Recv()
		return all(func(t types.Type) bool { return !carriesData(t) }) || owner != nil && isLarge(partsOf(owner.Type())) && isTypedThroughout(owner.Type())
	}
	// The method reshapes its input, and then decodes it for good.
	return !encode.Remote && slices.ContainsFunc(p.TraceText(encode.Call.Result(0)), func(use flow.Use) bool {
		return use.Call != nil && use.Call.Has(model.DecodesJSON)
	})
}

// isTypedThroughout reports whether t leaves only corners untyped. The more fields it has, the more it takes to be no corner.
func isTypedThroughout(t types.Type) bool {
	if parts := partsOf(t); isLarge(parts) {
		return !slices.ContainsFunc(parts, func(each part) bool { return each.depth <= 1 && syntax.IsAny(each.Type) && carriers.In(each.name) })
	}
	return !hasOwnAny(t) && !carriesData(t)
}

// hasOwnAny reports whether a struct, or one that it embeds, has an untyped field.
func hasOwnAny(t types.Type) bool {
	fields, _ := t.Underlying().(*types.Struct)
	for i := 0; fields != nil && i < fields.NumFields(); i++ {
		if field := fields.Field(i); syntax.IsEncoded(fields, i) && (syntax.IsAny(syntax.Element(field.Type())) || field.Embedded() && hasOwnAny(field.Type())) {
			return true
		}
	}
	return false
}

// carriesData reports whether t is untyped, or has an untyped field at any depth that is named for data.
func carriesData(t types.Type) bool {
	return hasLeaf(t, func(leaf types.Type, name string) bool {
		return syntax.IsAny(leaf) && (name == "" || carriers.In(name))
	})
}

// isReply reports whether a decode reads the response to a request of the program's own.
func isReply(p *report.Pass, decode *flow.Call) bool {
	authors := author.Of(p.Package, decode.Args[0], 0)
	return authors&author.Server != 0 && authors&author.Others == 0
}
