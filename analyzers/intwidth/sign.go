package intwidth

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/author"
	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// onlyChangesSign reports whether all that can go wrong is a minus sign, or the top bit of 64.
func onlyChangesSign(bounds, limits interval.Interval) bool {
	return bounds.Hi.Cmp(limits.Hi) <= 0 && limits.Lo.Sign() == 0 || bounds.Within(interval.Uint64) && interval.Int64.Within(limits)
}

// keepsEveryBit reports whether the parser is asked for just as many bits as the other type has, though not for all 64.
// That is a slip, or else the way to store -1 in an unsigned type.
func keepsEveryBit(p *report.Pass, wide candidates.Source, c cut) bool {
	if wide.Call.Bits == 0 {
		return false
	}
	size, _ := flow.Int(wide.Call.Args[wide.Call.Bits])
	return size < 64 && int(size) == bits(p, c.to) && !syntax.Is(wide.Value.Type(), types.IsUnsigned)
}

// isSignLikely reports whether a wrong sign may come in, and is not meant to wrap. Only a person writes
// one: a token, a reply or a piece of a longer record has been through a grammar.
func isSignLikely(p *report.Pass, wide candidates.Source, c cut) bool {
	parse := wide.Call
	if parse.Radix() != 10 {
		return false
	}
	// A uintptr is a descriptor or an address, a byte holds an int8 as it is, and adding a wrapped number subtracts.
	if kind := syntax.Kind(c.to); kind == types.Uintptr || kind == types.Uint8 && keepsEveryBit(p, wide, c) || isOnlyAdded(p, c) || isPacked(p, c) {
		return false
	}
	// With all 64 bits kept, what goes wrong is plain to see, unless the text comes by way of the package's API.
	counts := func(v ssa.Value) bool {
		return bits(p, c.to) < 64 || v.Parent() != nil && p.Types.Name() != "main" && token.IsExported(p.NameOf(v.Parent()))
	}
	isKept := func(v ssa.Value) bool {
		return flow.IsField(v) || model.Named(v.Type()) != nil && syntax.Is(v.Type(), types.IsString) && !model.Is(v.Type(), "encoding/json", "Number")
	}
	isCollected := func(v ssa.Value) bool {
		_, element := flow.Loaded(v).(*ssa.IndexAddr)
		return element || isKept(v)
	}
	if slices.ContainsFunc(p.Origins(c.Value, flow.Back{Local: true, Stop: isCollected}), isCollected) {
		return false
	}
	if !parse.Has(model.Parses) {
		return parse.Instr.Parent() == c.Instr.Parent() && counts(c.Value) &&
			(parse.Role != 0 || slices.ContainsFunc(parse.Args, func(arg ssa.Value) bool { return syntax.Is(arg.Type(), types.IsString) }))
	}
	if isParsedBothWays(p, parse) {
		return false
	}
	// A helper that only parses counts as the parse.
	if parser := parse.Instr.Parent(); p.DeclOf(parser) != p.DeclOf(c.Instr.Parent()) {
		if helper, _ := p.CallOf(c.Value); helper == nil || helper.Func != p.DeclOf(parser).Func || parser.Signature.Results().Len() < 2 {
			return false
		}
	}
	isRecord := func(v ssa.Value) bool {
		// A scanner has cut a slice out, and bytes that another function made into text were read from a file or a connection.
		slice, _ := v.(*ssa.Slice)
		return slice != nil && slice.High != nil || bounds.Converted(v) != nil && !syntax.Is(bounds.Converted(v).Type(), types.IsString) && v.Parent() != parse.Instr.Parent()
	}
	origins := p.Origins(parse.Operand(), flow.Back{
		Whole: true, Through: func(call *flow.Call) bool { return call.Has(model.Keeps) },
		Stop: func(v ssa.Value) bool { return isKept(v) || isRecord(v) },
	})
	// A parser that the package also gives its own records is written for those.
	return !slices.ContainsFunc(origins, flow.IsField) && slices.ContainsFunc(origins, func(v ssa.Value) bool {
		return !isKept(v) && !isRecord(v) && counts(v) && (flow.IsParameter(v) || author.Of(p.Package, v, 0) == author.Person || model.Is(v.Type(), "encoding/json", "Number"))
	})
}

// isParsedBothWays reports whether a function parses one text as signed and as unsigned, and so takes either spelling of the same bits.
func isParsedBothWays(p *report.Pass, parse *flow.Call) bool {
	signedness := func(call *flow.Call) types.BasicInfo {
		if basic, ok := call.Func.Signature().Results().At(0).Type().(*types.Basic); ok {
			return basic.Info()
		}
		return 0
	}
	return slices.ContainsFunc(p.CallsOn(parse.Operand(), parse.Instr.Parent()), func(other *flow.Call) bool {
		return other.Has(model.Parses) && signedness(other)^signedness(parse) == types.IsUnsigned
	})
}

func isOnlyAdded(p *report.Pass, c cut) bool {
	result, _ := c.Instr.(ssa.Value)
	return result != nil && c.Call == nil && !slices.ContainsFunc(p.Users(result), func(user ssa.Instruction) bool {
		sum, ok := user.(*ssa.BinOp)
		return !ok || sum.Op != token.ADD && sum.Op != token.AND_NOT
	})
}

// isPacked reports whether an unsigned result is written as bytes, which is also how a signed number is.
func isPacked(p *report.Pass, c cut) bool {
	result, _ := c.Instr.(ssa.Value)
	return result != nil && syntax.Is(c.to, types.IsUnsigned) && slices.ContainsFunc(p.Trace(result, flow.Query{Inside: true}), func(use flow.Use) bool {
		call := use.Call
		return call != nil && call.Func != nil && call.Func.Pkg() != nil && call.Func.Pkg().Path() == "encoding/binary"
	})
}

var bitPatterns = syntax.NewVocabulary("crc checksum hash mask")

// isBitPattern reports whether an unsigned result is kept as a checksum or the like, which other languages write with a sign.
func isBitPattern(p *report.Pass, c cut) bool {
	result, _ := c.Instr.(ssa.Value)
	_, holders := p.Follow(result, flow.Query{})
	return syntax.Is(c.to, types.IsUnsigned) && slices.ContainsFunc(holders, func(holder ssa.Value) bool {
		return flow.Member(holder) != nil && bitPatterns.In(flow.Member(holder).Name())
	})
}
