package intwidth

// Bounds see a check that comes before a conversion. This file knows the other ways in which code deals with a cut.

import (
	"go/token"
	"go/types"
	"math"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// checked says how the code deals with the cut, if it does.
func (c *cut) checked() string {
	switch {
	case c.isSplit(c.value, 2) || isMasked(c.pass, c.instr.(ssa.Value)):
		return "the code wants only some of the bits"
	case c.isWrappedByHand(c.value):
		return "the code wraps the number by hand"
	case c.isOffset():
		return "the number is only added to one of its new type, where the wrap does what a negative offset should"
	case !c.keepsBits() && c.onlyChangesSign() && c.isWrittenAsBits():
		return "the number fits, and is written in two's complement"
	case c.isFoundInSet():
		return "the code has found the number in a map or a list"
	case c.isTestedAfter():
		return "the code tests the number after the conversion"
	case c.isConvertedBack():
		return "the result is converted back and compared"
	}
	return ""
}

// isSplit reports whether the other bits of a value are taken or tested too.
func (c *cut) isSplit(v ssa.Value, depth int) bool {
	p := c.pass
	if shift, ok := v.(*ssa.BinOp); ok && c.shiftsDown(shift) {
		return true
	}
	for _, user := range p.Users(v) {
		switch user := user.(type) {
		case *ssa.BinOp:
			testsMask := (user.Op == token.AND || user.Op == token.AND_NOT) && p.Precedes(user, c.instr) && p.IsTestedForZero(user)
			if testsMask || user.X == v && c.shiftsDown(user) {
				return true
			}
		case *ssa.Convert, *ssa.UnOp:
			if depth > 0 && user != c.instr && c.isSplit(user.(ssa.Value), depth-1) {
				return true
			}
		}
	}
	return false
}

// resultOperations lists the binary operations on the result of the conversion.
func (c *cut) resultOperations() (all []*ssa.BinOp) {
	for _, user := range c.pass.Users(c.instr.(ssa.Value)) {
		if op, ok := user.(*ssa.BinOp); ok {
			all = append(all, op)
		}
	}
	return all
}

// isMasked reports whether the code goes on with only some bits of an integer.
func isMasked(p *report.Pass, integer ssa.Value) bool {
	return slices.ContainsFunc(p.Users(integer), func(user ssa.Instruction) bool {
		op, ok := user.(*ssa.BinOp)
		if !ok {
			return false
		}
		divisor, _ := flow.Int(op.Y)
		keepsLowBits := op.Op == token.REM && divisor > 0 && divisor&(divisor-1) == 0 && syntax.Is(op.Type(), types.IsUnsigned)
		return op.Op == token.AND || op.Op == token.SHL || op.Op == token.OR || keepsLowBits
	})
}

// shiftsDown reports whether an operation is a shift, or a division that does one by the size of the new type.
func (c *cut) shiftsDown(op *ssa.BinOp) bool {
	divisor, _ := flow.Int(op.Y)
	return op.Op == token.SHR || op.Op == token.QUO && divisor > 0 && divisor == 1<<c.pass.Paths.FormOf(c.to).Bits
}

// onlyChangesSign reports whether each value keeps all its bits.
func (c *cut) onlyChangesSign() bool {
	bits := int(c.pass.Paths.FormOf(c.to).Bits)
	return c.bounds.Within(interval.Signed(bits).Union(interval.Unsigned(bits)))
}

// isWrittenAsBits reports whether the result goes to encoding/binary, which has only unsigned types for signed numbers too.
func (c *cut) isWrittenAsBits() bool {
	return slices.ContainsFunc(c.pass.CallsOn(c.instr.(ssa.Value), c.instr.Parent()), isOfBinary)
}

// isOfBinary reports whether a call, which may be nil, is into encoding/binary.
func isOfBinary(call *flow.Call) bool {
	return call != nil && call.Func != nil && call.Func.Pkg() != nil && call.Func.Pkg().Path() == "encoding/binary"
}

// keepsBits reports whether the conversion can change only the sign.
func (c *cut) keepsBits() bool {
	return c.pass.Paths.FormOf(c.to).Bits >= c.pass.Paths.FormOf(c.value.Type()).Bits
}

func (c *cut) isOffset() bool {
	users, operations := c.pass.Users(c.instr.(ssa.Value)), c.resultOperations()
	return c.keepsBits() && syntax.Is(c.to, types.IsUnsigned) && len(users) == 1 && len(operations) == 1 && operations[0].Op == token.ADD
}

func (c *cut) isFoundInSet() bool {
	p := c.pass
	return p.Guarded(c.instr.Block(), func(cond flow.Cond) bool {
		found := cond.Value
		if part, ok := found.(*ssa.Extract); ok {
			found = part.Tuple
		}
		if lookup, ok := found.(*ssa.Lookup); ok {
			return cond.True && p.Same(lookup.Index) == p.Same(c.value)
		}
		call, _ := p.CallOf(found)
		return cond.True && call != nil && call.Op == model.Matches && p.Same(call.Args[1]) == p.Same(c.value)
	})
}

// isWrappedByHand reports whether the size of the new type is added to a value, which is how code wraps a negative number.
func (c *cut) isWrappedByHand(v ssa.Value) bool {
	greatest := uint64(math.MaxUint64) >> (64 - c.pass.Paths.FormOf(c.to).Bits)
	op, ok := v.(*ssa.BinOp)
	if !ok {
		return false
	}
	for _, operand := range []ssa.Value{op.X, op.Y} {
		n, _ := flow.Int(operand)
		isModulus := n > 0 && (uint64(n) == greatest || uint64(n)-1 == greatest)
		if op.Op == token.ADD && isModulus {
			return true
		}
	}
	_, isNested := op.X.(*ssa.BinOp)
	return isNested && flow.Constant(op.Y) != nil && c.isWrappedByHand(op.X)
}

// isTestedAfter reports whether the value is compared with a limit only afterwards, or the result with zero where a wrap shows in its sign.
func (c *cut) isTestedAfter() bool {
	p := c.pass
	for _, user := range p.Users(c.value) {
		if op, ok := user.(*ssa.BinOp); ok && flow.IsOrdering(op.Op) && p.Precedes(c.instr, op) && !c.isPassedOnWithout(op) {
			return true
		}
	}
	return c.keepsBits() && slices.ContainsFunc(c.resultOperations(), func(op *ssa.BinOp) bool {
		zero, known := flow.Int(op.Y)
		return known && zero == 0 && (op.Op == token.LSS || op.Op == token.GEQ)
	})
}

// isPassedOnWithout reports whether a call can get the result though a test has not run.
func (c *cut) isPassedOnWithout(test ssa.Instruction) bool {
	return slices.ContainsFunc(c.pass.CallsOn(c.instr.(ssa.Value), c.instr.Parent()), func(call *flow.Call) bool {
		return call.Has(model.Wraps) && !c.pass.Precedes(test, call.Instr)
	})
}

// isConvertedBack reports whether this conversion, or one like it, is undone to be compared with the value.
func (c *cut) isConvertedBack() bool {
	p := c.pass
	for _, user := range p.Users(c.value) {
		comparison, ok := user.(*ssa.BinOp)
		if !ok || !flow.IsComparison(comparison.Op) {
			continue
		}
		for _, side := range []ssa.Value{comparison.X, comparison.Y} {
			narrow := bounds.Converted(side)
			if narrow != nil && bounds.Converted(narrow) != nil && p.Same(bounds.Converted(narrow)) == p.Same(c.value) && types.Identical(narrow.Type(), c.to) {
				return true
			}
		}
	}
	return false
}
