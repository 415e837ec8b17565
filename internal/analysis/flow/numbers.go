package flow

import (
	"go/token"
	"iter"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// Converting yields the live numeric conversions that match. Only their declarations are built.
func (p *Package) Converting(match func(syntax.Conversion) bool) iter.Seq[ssa.Instruction] {
	return func(yield func(ssa.Instruction) bool) {
		for _, conversion := range p.Conversions {
			// Running cgo takes seconds, which a conversion alone is not worth.
			if !match(conversion) || syntax.UsesCgo(conversion.Decl.File) {
				continue
			}
			p.Focus = conversion.Decl
			if instr := p.body(conversion.Decl).conversions[conversion.Lparen]; instr != nil && p.Live(instr.Block()) && !yield(instr) {
				return
			}
		}
	}
}

// Targets yields the pointers that a call fills, each with its place among the call's operands.
func (p *Package) Targets(call *Call) iter.Seq2[int, ssa.Value] {
	return func(yield func(int, ssa.Value) bool) {
		unboxed := func(v ssa.Value) ssa.Value {
			if boxed, ok := v.(*ssa.MakeInterface); ok {
				return boxed.X
			}
			return v
		}
		if call.Arg >= 0 {
			yield(call.Arg, unboxed(call.Operand()))
			return
		}
		first := len(call.Args) - 1
		for i, put := range p.Contents(call.Args[first], Back{Local: true}).Puts {
			if !yield(first+i, unboxed(put.Value)) {
				return
			}
		}
	}
}

// IsTestedForZero reports whether all that happens to a number is to be compared with zero.
func (p *Package) IsTestedForZero(v ssa.Value) bool {
	return v != nil && !slices.ContainsFunc(p.Users(v), func(user ssa.Instruction) bool {
		compare, ok := user.(*ssa.BinOp)
		if !ok || !IsComparison(compare.Op) {
			return true
		}
		zero, constant := Int(compare.Y)
		return !constant || zero != 0
	})
}

// IsOrdering reports whether op is <, <=, > or >=.
func IsOrdering(op token.Token) bool { return IsComparison(op) && op != token.EQL && op != token.NEQ }

// Operations yields the live binary operations of fn.
func (p *Package) Operations(fn *ssa.Function) iter.Seq[*ssa.BinOp] {
	return func(yield func(*ssa.BinOp) bool) {
		for _, block := range fn.Blocks {
			for _, instr := range block.Instrs {
				if op, ok := instr.(*ssa.BinOp); ok && p.Live(block) && !yield(op) {
					return
				}
			}
		}
	}
}
