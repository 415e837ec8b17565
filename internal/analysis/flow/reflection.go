package flow

import (
	"reflect"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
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
