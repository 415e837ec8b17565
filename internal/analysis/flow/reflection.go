package flow

import (
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// KindsAt lists the kinds that reflection has found on the ways to an instruction. It is nil unless each way has found one that match accepts.
func (p *Package) KindsAt(at ssa.Instruction, match func(reflect.Kind) bool) (kinds []reflect.Kind) {
	isTested := p.Guarded(at.Block(), func(cond Cond) bool {
		x, y, equal, _ := Equality(cond)
		if !equal || !model.Is(x.Type(), "reflect", "Kind") {
			return false
		}
		n, known := Int(y)
		if !known || !match(reflect.Kind(n)) {
			return false
		}
		kinds = append(kinds, reflect.Kind(n))
		return true
	})
	if !isTested {
		return nil
	}
	return kinds
}

// HasKind reports whether reflection has found a kind that match accepts on each way to an instruction, or to each call of its function.
func (p *Package) HasKind(at ssa.Instruction, match func(reflect.Kind) bool) bool {
	if p.KindsAt(at, match) != nil {
		return true
	}
	calls, _ := p.Callers(at.Parent())
	for _, call := range calls {
		if p.KindsAt(call.Instr, match) == nil {
			return false
		}
	}
	return len(calls) > 0
}

// IsReflection reports whether c calls into package reflect. c may be nil.
func (c *Call) IsReflection() bool {
	return c != nil && c.Func != nil && c.Func.Pkg() != nil && c.Func.Pkg().Path() == "reflect"
}

// readsReflected reports whether a call gives the number that a reflect.Value holds.
func (c *Call) readsReflected() bool {
	return c.IsReflection() && slices.Contains([]string{"Int", "Uint", "Float"}, c.Func.Name())
}

// HasOneType reports whether a reflect.Value is found to be of one type on each way to an instruction: by the type, its name or an assertion.
// A type that is not seen to be taken from a value is assumed to be that of this one.
func (p *Package) HasOneType(value ssa.Value, at ssa.Instruction) bool {
	isOfOther := func(v ssa.Value) bool {
		call, _ := p.CallOf(p.Same(v))
		return call.IsReflection() && len(call.Args) == 1 && model.Is(call.Args[0].Type(), "reflect", "Value") && p.Same(call.Args[0]) != p.Same(value)
	}
	return p.Guarded(at.Block(), func(cond Cond) bool {
		if outcome, ok := cond.Value.(*ssa.Extract); ok {
			assert, ok := outcome.Tuple.(*ssa.TypeAssert)
			if !ok || !cond.True || types.IsInterface(assert.AssertedType) {
				return false
			}
			boxing, _ := p.CallOf(assert.X)
			return boxing.IsReflection() && !isOfOther(assert.X)
		}
		x, _, equal, _ := Equality(cond)
		if !equal {
			return false
		}
		if naming, _ := p.CallOf(x); naming.IsReflection() && syntax.Is(x.Type(), types.IsString) {
			x = naming.Args[0]
		}
		return model.Is(x.Type(), "reflect", "Type") && !isOfOther(x)
	})
}
