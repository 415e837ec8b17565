package floatprec

import (
	"go/ast"
	"go/token"
	"iter"
	"math/big"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// parses finds text that is parsed into a big.Float at the default of 64 bits.
func parses(p *report.Pass) {
	for call := range p.Calls(model.ParsesInto | model.Makes64) {
		expr, args := p.Operands(call)
		if args == nil || isDeclaredInexact(p, call) || parsesShortConstant(call, 64) || p.IsAboutTime(call) {
			continue
		}
		report := func(uses flow.Uses, edit func(*fix.Fix)) {
			uses = slices.DeleteFunc(uses, func(use flow.Use) bool {
				return use.Instr == ssa.Instruction(call.Instr) || use.Fate == flow.MadeInteger && p.IsTestedForZero(use.Call.Result(0))
			})
			if sink := slices.IndexFunc(uses, matters); sink >= 0 && !p.Reported(expr) {
				f := p.Edit.New("Parse at 512 bits", nil)
				// A product that is truncated can fall on the other side of an integer.
				f.Review = uses.Fate()&flow.Computed != 0 && (showsPrecision(uses) || slices.ContainsFunc(uses, isTruncation))
				edit(f)
				p.Found(expr, "parsed", call.Func.Name()+" reads a big.Float at 64 bits by default: 73786976294838206465 becomes 73786976294838206464",
					report.Sink(uses[sink]), f)
			}
		}
		if call.Has(model.Makes64) {
			number, isNumber := model.NumberOf(call.Args[0].Type())
			if isNumber {
				report(outcome(p, call), func(f *fix.Fix) {
					f.Rewrite(expr, f.Use(expr.Pos(), fromText(false, false))+"("+number.Text+")", fix.Args(args...))
				})
			} else if precision, known := flow.Int(call.Args[call.Bits]); known && precision == 0 &&
				p.Info.Types[args[call.Bits].Expr].Value != nil && !choosesElsewhere(p, call) {
				report(outcome(p, call), func(f *fix.Fix) { f.Replace(args[call.Bits].Expr, "512") })
			}
			continue
		}
		var uses flow.Uses
		var fresh []target
		for value, target := range parseTargets(p, call, args) {
			if !expr.Ellipsis.IsValid() && candidates.IsFresh(p.Package, value, call) {
				uses, fresh = append(uses, filled(p, value, call)...), append(fresh, target)
			}
		}
		template := "$0.SetPrec(512)"
		if hasOp(uses, model.Mul) && slices.ContainsFunc(uses, isTruncation) && !showsPrecision(uses) {
			template += ".SetMode(@big.AwayFromZero)"
		}
		report(uses, func(f *fix.Fix) {
			for _, target := range fresh {
				f.Rewrite(target.replaced, template, fix.Args(target.Operand))
			}
		})
	}
}

// choosesElsewhere reports whether the function also parses at a precision that it works out, and so has thought about it.
func choosesElsewhere(p *report.Pass, call *flow.Call) bool {
	return slices.ContainsFunc(p.CallsIn(call.Instr.Parent()), func(other *flow.Call) bool {
		return other.Func == call.Func && flow.Constant(other.Args[call.Bits]) == nil
	})
}

type target struct {
	fix.Operand
	replaced ast.Expr
}

// parseTargets maps the big.Floats that a call parses into to their expressions.
func parseTargets(p *report.Pass, call *flow.Call, args []fix.Operand) iter.Seq2[ssa.Value, target] {
	return func(yield func(ssa.Value, target) bool) {
		values, first := call.Args[max(call.Arg, 0):][:1], call.Arg
		if call.Arg < 0 {
			values, first = nil, len(call.Args)-1
			for _, put := range p.Contents(call.Args[first], flow.Back{Local: true}).Puts {
				values = append(values, put.Value)
			}
		}
		for i, v := range values {
			if boxed, ok := v.(*ssa.MakeInterface); ok {
				v = boxed.X
			}
			if number, _ := model.NumberOf(v.Type()); !number.Binary || first+i >= len(args) {
				continue
			}
			found := target{args[first+i], args[first+i].Expr}
			if address, ok := found.Expr.(*ast.UnaryExpr); ok && address.Op == token.AND && syntax.Name(address.X) != nil {
				found.Expr = address.X
			}
			if !yield(v, found) {
				return
			}
		}
	}
}

// parsesShortConstant reports whether a call's text is a constant, and no number that loses a digit at so many bits.
func parsesShortConstant(call *flow.Call, bits uint) bool {
	return slices.ContainsFunc(call.Args, func(arg ssa.Value) bool {
		if converted, ok := arg.(*ssa.Convert); ok {
			arg = converted.X
		}
		text, constant := flow.Text(arg)
		if !constant || call.Arg < 0 {
			return false
		}
		short, _, err := big.ParseFloat(text, 0, bits, big.ToNearestEven)
		long, _, _ := big.ParseFloat(text, 0, 512, big.ToNearestEven)
		return err != nil || short.Cmp(long) == 0 || !long.IsInt() && short.Text('g', -1) == long.Text('g', -1)
	})
}
