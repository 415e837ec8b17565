package jsonnumber

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/api"
	"github.com/precisionvet/precisionvet/internal/author"
	"github.com/precisionvet/precisionvet/internal/flow"
	"github.com/precisionvet/precisionvet/internal/rule"
	"github.com/precisionvet/precisionvet/internal/syntax"
)

// isModel reports whether JSON that is encoded again follows a schema which the program mirrors in its types.
// An author who expects a long integer there gives it a type, so what is left untyped is small or no number.
func isModel(p *rule.Pass, decode *flow.Call, encode flow.Use) bool {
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
		owner := p.DeclOf(decode.Instr.Parent()).Func.Signature().Recv()
		return all(func(t types.Type) bool { return !carriesData(t) }) || owner != nil && isLarge(partsOf(owner.Type())) && isTypedThroughout(owner.Type())
	}
	// The method reshapes its input, and then decodes it for good.
	return !encode.Remote && slices.ContainsFunc(p.TraceText(encode.Call.Result(0)), func(use flow.Use) bool {
		return use.Call != nil && use.Call.Has(api.DecodesJSON)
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
func isReply(p *rule.Pass, decode *flow.Call) bool {
	authors := author.Of(p.Package, decode.Args[0], 0)
	return authors&author.Server != 0 && authors&author.Others == 0
}

// familiar lists the kinds of document that describe a program or a thing, in small numbers.
var familiar = syntax.NewVocabulary("config cfg conf setting option preference profile credential manifest metadata meta spec schema swagger provenance cache claim header")

// isFamiliar reports whether the names round a decode say that it reads such a document.
func isFamiliar(p *rule.Pass, decode *flow.Call) bool {
	names := []string{p.Types.Name(), p.NameOf(decode.Instr.Parent())}
	if expr := p.Syntax(decode); expr != nil {
		for n := range ast.Preorder(expr) {
			if id, ok := n.(*ast.Ident); ok {
				names = append(names, id.Name)
			}
		}
	}
	for _, target := range p.Concrete(decode.Operand(), flow.Back{Local: true}) {
		if named := api.Named(syntax.Element(target.Type())); named != nil {
			names = append(names, named.Obj().Name())
		}
	}
	return slices.ContainsFunc(names, familiar.In) || len(namedKeys(p, decode)) >= schemaKeys
}

// schemaKeys is the number of keys from which code that names them knows the document.
const schemaKeys = 5

// namedKeys lists the constant keys that are read or set in the decoded value.
func namedKeys(p *rule.Pass, decode *flow.Call) map[string]bool {
	keys := map[string]bool{}
	for _, target := range p.Concrete(decode.Operand(), flow.Back{Local: true}) {
		_, holders := p.Follow(target, flow.Query{Untyped: true, Filled: true, At: decode.Instr, Local: true})
		for _, holder := range holders {
			for _, user := range p.Users(holder) {
				var key ssa.Value
				switch user := user.(type) {
				case *ssa.Lookup:
					key = user.Index
				case *ssa.MapUpdate:
					if user.Map == holder {
						key = user.Key
					}
				}
				if name, constant := flow.Text(key); constant {
					keys[name] = true
				}
			}
		}
	}
	return keys
}
