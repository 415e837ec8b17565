package intwidth

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/exact"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// parsedFloats finds text that is parsed as a float and then made an integer, with no scaling between.
func parsedFloats(p *report.Pass) {
	for parse := range p.CallsTo(func(fn *types.Func) bool {
		return p.Row(fn).Has(model.Parses) && fn.Pkg() != p.Types && syntax.Is(fn.Signature().Results().At(0).Type(), types.IsFloat)
	}) {
		float := parse.Result(0)
		if float == nil || !p.Ranges.IsOutside(parse) {
			continue
		}
		uses := p.Trace(float, flow.Query{})
		// A float that is kept or computed with is a measure, and its integer part a by-product.
		if uses.Fate()&(flow.Escaped|flow.Computed|flow.Approximated|flow.Encoded) != 0 {
			continue
		}
		isFallback := triesInteger(p, parse)
		for _, use := range uses.With(flow.MadeInteger) {
			conversion := p.ConversionAt(use.Instr)
			if conversion == nil || p.Reported(conversion) {
				continue
			}
			if name := syntax.Name(conversion.Args[0]); name != nil && syntax.IsMeasure(name.Name) {
				continue
			}
			integer := use.Instr.(ssa.Value)
			limits, bounds := p.Ranges.OfType(integer.Type()), p.Ranges.Wide(use.Value, use.Instr)
			if limits.Within(interval.Float64) || bounds.Within(interval.Float64) || (bounds.Within(limits) || flow.IsField(parse.Operand())) && isFallback ||
				!p.NeedsEveryDigit(integer) || isFallback && isConvertedBack(p, use.Value, integer) {
				continue
			}
			message := ` goes through a float64: "9007199254740993" becomes 9007199254740992`
			if isFallback {
				message = ` goes through a float64 with no bound: "1e30" becomes some other number`
			}
			p.Found(conversion, "parsed-float", syntax.Quote(conversion)+message, readAt(parse), fromText(p, parse, use, conversion))
		}
	}
}

// triesInteger reports whether the same text is parsed as an integer first.
func triesInteger(p *report.Pass, parse *flow.Call) bool {
	return slices.ContainsFunc(p.CallsOn(parse.Operand(), parse.Instr.Parent()), func(other *flow.Call) bool {
		parses := other.Has(model.Parses) || other.Func != nil && integerWords.In(other.Func.Name()) && other.Func.Signature().Results().Len() == 2
		return parses && syntax.Is(other.Func.Signature().Results().At(0).Type(), types.IsInteger) && p.MayFollow(other.Instr, parse.Instr)
	})
}

func fromText(p *report.Pass, parse *flow.Call, use flow.Use, conversion *ast.CallExpr) *fix.Fix {
	f := p.Edit.New("Take the integer part from the text", nil)
	_, args := p.Operands(parse)
	if args == nil || use.Value != parse.Result(0) || !f.MeansTheSame(args[0].Expr, conversion.Pos()) {
		f.Title = "Refuse numbers that a float64 would round"
		exact.RefuseInexact(f, conversion.Args[0])
		return f
	}
	if size, _ := flow.Int(parse.Args[len(parse.Args)-1]); size == 32 {
		f.Replace(args[len(args)-1].Expr, "64")
	}
	exact.ConvertWhole(f, conversion, fix.Expr(conversion.Args[0]),
		f.Use(conversion.Pos(), exact.IntegerPart("integerPart", "text string, f float64", ""))+"($1, $0)", f.As(args[0].Expr, types.String))
	return f
}
