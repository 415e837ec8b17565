package intwidth

// Text is parsed as a float, and then made an integer, printed or compared as if it had every digit:
//
//	f, err := strconv.ParseFloat(s, 64)
//	...
//	return int64(f), nil  ->  whole := integerPart(s, f)
//	                          if !whole.IsInt64() { return 0, errors.New(...) }
//	                          return whole.Int64(), nil

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var parsedFloatKind = &evidence.Kind{Name: "parsed-float", Standing: evidence.StrictOnly, Signals: []*evidence.Signal{evidence.OwnText}}

func parsedFloats(p *report.Pass) {
	for source := range p.CallsTo(func(fn *types.Func) bool {
		term := p.Summary(fn).Result(0).Term
		isParser := p.Row(fn).Has(model.Parses) || term != nil && term.Op == evaluate.Parse && fn.Signature().Params().Len() == 1
		return isParser && fn.Pkg() != p.Types && syntax.Is(fn.Signature().Results().At(0).Type(), types.IsFloat)
	}) {
		if source.Result(0) != nil && p.Syntax(source) != nil {
			parsed := &parsedFloat{p, source, p.Paths.Follow(paths.Route{From: source.Instr})}
			parsed.consider()
		}
	}
}

// A parsedFloat is a call that gives text or an integer as a float, and what becomes of that.
type parsedFloat struct {
	pass  *report.Pass
	parse *flow.Call
	trail *paths.Trail
}

func (f *parsedFloat) consider() {
	if f.isCheckedAgainstText() {
		return
	}
	for _, path := range f.trail.Paths {
		if path.Is(flow.MadeInteger) && !path.Remote && path.Call == nil {
			f.considerInteger(path)
		}
	}
	if f.parse.Has(model.Parses) && !f.triesInteger() && !f.restoresFloat() {
		f.considerAtParse(parsedFloatKind, " rounds a long integer that is kept and printed again", f.isReprinted)
		if f.guessesType() || f.readsValues() {
			f.considerAtParse(parsedFloatKind, " takes any numeral for a float", func(path paths.Path) bool {
				return path.Is(flow.Escaped|flow.Encoded|flow.Printed|flow.Keyed) && path.IsDirect()
			})
		}
		f.considerAtParse(comparedKind, " rounds long integers that are then compared", func(path paths.Path) bool { return isComparedAlike(f.pass, path) })
	}
}

// restoresFloat reports whether a json.Number is put back into an any as the float that a plain decode gives. That is done on purpose.
func (f *parsedFloat) restoresFloat() bool {
	return f.parse.Func.Signature().Recv() != nil && slices.ContainsFunc(f.pass.Users(f.parse.Result(0)), func(user ssa.Instruction) bool {
		_, isBoxed := user.(*ssa.MakeInterface)
		return isBoxed
	})
}

// isCheckedAgainstText reports whether the code prints the float only to compare its digits.
func (f *parsedFloat) isCheckedAgainstText() bool {
	return slices.ContainsFunc(f.trail.Uses.With(flow.Printed|flow.PrintedWhole), func(use flow.Use) bool {
		return !use.Remote && use.Call != nil && use.Instr.Parent() == f.parse.Instr.Parent() && f.pass.TraceText(use.Call.Result(0)).How() == flow.Compared
	})
}

// triesInteger reports whether the same text is read as an integer first, by a parser or by a function of that shape.
func (f *parsedFloat) triesInteger() bool {
	return slices.ContainsFunc(f.pass.CallsOn(f.parse.Operand(), f.parse.Instr.Parent()), func(other *flow.Call) bool {
		results := other.Instr.Common().Signature().Results()
		return results.Len() == 2 && syntax.Is(results.At(0).Type(), types.IsInteger) && f.pass.MayFollow(other.Instr, f.parse.Instr)
	})
}

// isOnlyScaled reports whether a path does no arithmetic but multiply, as by a unit.
func isOnlyScaled(path paths.Path) bool {
	for _, step := range path.Term.From(path.Start) {
		if step.Op == evaluate.Add || step.Op == evaluate.Sub || step.Op == evaluate.Quo {
			return false
		}
	}
	return true
}

func (f *parsedFloat) considerInteger(path paths.Path) {
	p, integer := f.pass, path.Instr.(ssa.Value)
	conversion := p.ConversionAt(path.Instr)
	// No duration is long enough to be rounded by more than a clock can tell.
	if conversion == nil || path.Term.Form.Bits < 64 || !isOnlyScaled(path) || model.Is(integer.Type(), "time", "Duration") {
		return
	}
	c := report.Candidate{Kind: parsedFloatKind, What: syntax.Quote(conversion) + " takes an integer from text by way of a float"}
	c.Loss = evidence.Loss{Node: conversion, Step: path.Instr, Source: f.parse, Term: path.Term, Uses: keptUses(p, integer)}
	if isCapped := p.Bounds.Trusted(path.Value, path.Instr).Meet(interval.Natural).Within(interval.Float64); !isCapped {
		c.Witness = f.witness(path)
	}
	if path.Term.Find((*evaluate.Term).PowerOfTen) != nil && path.Term.Witness(evaluate.Search{InRange: true, OnlyEveryday: true}) != nil {
		// That is an amount with its binary error, which floatprec reports.
		return
	}
	if f.triesInteger() && conversionCut(p, path.Instr).isConvertedBack() {
		c.Checked = "integers are parsed first, and the float is converted back and compared"
	}
	c.Fixes = report.One(func() *fix.Fix {
		trail := paths.Single(f.parse.Instr, path)
		return report.Choose(trail, c.Loss, f.fromText(path, conversion), refuseGaps(p, conversion.Args[0]), p.RefuseOverflow(conversion))
	})
	p.Consider(c)
}

// witness prefers a number that the parse rounds to one that overflows. After an integer parse, only the second kind gets here.
func (f *parsedFloat) witness(path paths.Path) *evaluate.Witness {
	if !f.triesInteger() {
		if rounded := path.Term.Witness(evaluate.Search{Suspect: path.Start, InRange: true, OnlyWhole: true}); rounded != nil {
			return rounded
		}
	}
	return path.Term.Witness(evaluate.Search{Suspect: path.Term, Above: interval.Uint64.Hi})
}

// fromText takes the integer part from the text itself.
func (f *parsedFloat) fromText(path paths.Path, conversion *ast.CallExpr) report.Remedy {
	return report.Remedy{
		Path: func(paths.Path) *evaluate.Term {
			if path.Value != f.parse.Result(0) {
				return path.Term
			}
			return path.Start.Args[0].Refusing(evaluate.InRange, path.Term.Form).To(path.Term.Form)
		},
		Write: func() *fix.Fix {
			_, args := f.pass.Operands(f.parse)
			// A helper may take other spellings than a parser does.
			if args == nil || !f.parse.Has(model.Parses) || path.Value != f.parse.Result(0) || !f.pass.Edit.CanRecall(args[0].Expr, conversion.Pos()) {
				return nil
			}
			repair := f.pass.Edit.New("Take the integer part from the text", nil)
			helper := repair.Use(conversion.Pos(), fix.IntegerOfText("integerPart", "text string, f float64", "", false))
			text := repair.AsString(args[0].Expr, repair.Recall(args[0].Expr, conversion.Pos(), "text"))
			repair.ConvertWhole(conversion, fix.Expr(conversion.Args[0]), helper+"($1, $0)", text)
			doubtLaterTest(f.pass, repair, path.Value, path.Instr)
			return repair
		},
	}
}

// refuseGaps refuses a float, just before the end of its path, that is too large for every integer near it to be exact.
func refuseGaps(p *report.Pass, float ast.Expr) report.Remedy {
	form := p.Paths.FormOf(p.Info.TypeOf(float))
	return report.Remedy{
		Path: func(path paths.Path) *evaluate.Term {
			return path.Term.Replace(path.Term, func(end *evaluate.Term) *evaluate.Term {
				for i, arg := range end.Args {
					end.Args[i] = arg.Refusing(evaluate.Gapless, form)
				}
				return end
			})
		},
		Write: func() *fix.Fix {
			f := p.Edit.New("Refuse numbers that the float may have rounded", nil)
			f.Guard(f.Inexact(float, form == evaluate.Float32))
			return f
		},
	}
}
