package bounds

import (
	"cmp"
	"go/types"
	"math/big"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// source bounds what a call reads from outside.
func (s *scope) source(call *flow.Call, t types.Type) interval.Interval {
	bounds := s.OfType(t)
	switch {
	case call.Op == model.Clock:
		// A clock reading always overflows a narrower type, so cutting it is deliberate.
		return s.known(bounds)
	case !call.Has(model.Parses) && s.isWide() && len(call.Args) > 0 && s.isValidated(call.Args[0]):
		return interval.Empty
	case !call.Has(model.Parses):
		return bounds
	case call.Op == model.Bytes:
		const longest = 1 << 10
		length := s.length(call.Operand(), call.Instr).Union(interval.Of(0, 0)).Min(interval.Of(longest, longest))
		return interval.Unsigned(8 * int(length.Hi.Int64())).Meet(bounds)
	}
	if call.Bits > 0 && syntax.Is(t, types.IsInteger) {
		bits, known := s.sound.at(call.Args[call.Bits], call.Instr).Single()
		if !known {
			return s.known(bounds)
		}
		if bits == 0 {
			bits = 8 * s.flow.Sizes.Sizeof(types.Typ[types.Int])
		}
		if bounds = interval.Signed(int(bits)); syntax.Is(t, types.IsUnsigned) {
			bounds = interval.Unsigned(int(bits))
		}
	}
	if s.isWide() && !isFractional(t) {
		bounds = bounds.Meet(byDigits(call, s.length(call.Operand(), call.Instr)))
	}
	return bounds
}

// isValidated reports whether a library has found that a value fits a Go type.
func (s *scope) isValidated(input ssa.Value) bool {
	validates := func(v ssa.Value) bool {
		return v.Parent() != nil && slices.ContainsFunc(s.flow.CallsOn(v, v.Parent()), func(c *flow.Call) bool { return c.Has(model.Validates) })
	}
	return slices.ContainsFunc(s.flow.Origins(input, flow.Back{Whole: true, Stop: validates}), validates)
}

// asserted bounds an integer that is taken out of an any. It is from outside if a getter of settings gave the any.
func (s *scope) asserted(assert *ssa.TypeAssert) interval.Interval {
	if !syntax.Is(assert.AssertedType, types.IsInteger) || s.isWide() && s.flow.WideGetter(assert) == nil {
		return s.unknown(assert.AssertedType)
	}
	return s.OfType(assert.AssertedType)
}

// ByDigits bounds a parsed number by the length of its text at an instruction. Text cut to a fixed width is taken to be digits.
func (r *Solver) ByDigits(call *flow.Call, at ssa.Instruction, text ssa.Value) interval.Interval {
	return byDigits(call, r.Length(text, at))
}

func byDigits(call *flow.Call, digits interval.Interval) interval.Interval {
	base := cmp.Or(call.Radix(), 16)
	if digits.IsEmpty() || !digits.Within(interval.Of(0, 64)) {
		return interval.All
	}
	limit := new(big.Int).Exp(big.NewInt(base), digits.Hi, nil)
	return interval.New(new(big.Int), limit.Sub(limit, big.NewInt(1)))
}

// isFlag reports whether a pointer is one that a library fills from outside, as the result of flag.Int is.
func (s *scope) isFlag(pointer ssa.Value) bool {
	return syntax.Is(syntax.Deref(pointer.Type()), types.IsInteger) && slices.ContainsFunc(s.flow.Origins(pointer, flow.Back{}), func(origin ssa.Value) bool {
		call, _ := s.flow.CallOf(origin)
		return call != nil && call.Has(model.Wide)
	})
}
