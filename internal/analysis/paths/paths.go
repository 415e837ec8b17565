// Package paths turns the code between a source and its uses into terms that package evaluate can run.
package paths

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A Finder finds the paths of one package.
type Finder struct {
	flow   *flow.Package
	bounds *bounds.Solver
	steps  map[token.Pos]ssa.Instruction
}

// New returns a Finder for p.
func New(p *flow.Package, solver *bounds.Solver) *Finder {
	return &Finder{flow: p, bounds: solver, steps: map[token.Pos]ssa.Instruction{}}
}

// Instruction returns the instruction that a step stands for, or nil.
func (f *Finder) Instruction(step *evaluate.Term) ssa.Instruction { return f.steps[step.Pos] }

// Call returns the call that a step stands for, or nil.
func (f *Finder) Call(step *evaluate.Term) *flow.Call {
	value, _ := f.Instruction(step).(ssa.Value)
	call, _ := f.flow.CallOf(value)
	return call
}

// Making returns the steps that make a value, as far back as they are in sight.
func (f *Finder) Making(made ssa.Instruction, toward []ssa.Value) *evaluate.Term {
	on := map[ssa.Value]bool{}
	for _, v := range toward {
		on[v] = true
	}
	return f.newBuilder(made, on, nil).instruction(made, nil)
}

// Value returns the steps that make a value, as an instruction sees it.
func (f *Finder) Value(v ssa.Value, at ssa.Instruction) *evaluate.Term {
	return f.newBuilder(at, nil, nil).value(v, at, nil)
}

// Summarize returns a function's first result as a term on its parameters, or nil if that would tell its callers nothing.
func (f *Finder) Summarize(fn *ssa.Function) *evaluate.Term {
	b := f.newBuilder(nil, nil, nil)
	for i, param := range fn.Params {
		b.given[param] = b.input(param, nil, nil)
		b.given[param].Param = i + 1
	}
	term := b.returned(fn, nil)
	if term == nil || term.Op == evaluate.Input {
		return nil
	}
	return term.Rewrite(func(_, step *evaluate.Term) *evaluate.Term {
		step.Pos = token.NoPos
		return step
	})
}

// FormOf returns the way in which a type holds a number. For a type parameter it is the narrowest in its set.
func (f *Finder) FormOf(t types.Type) evaluate.Form {
	switch number, _ := model.NumberOf(t); {
	case number.Bits > 0:
		return evaluate.Form{Kind: evaluate.Integer, Bits: uint(number.Bits), Unsigned: true}
	case number.Integer:
		return evaluate.Form{Kind: evaluate.BigInt}
	case number.Binary:
		return evaluate.Form{Kind: evaluate.BigFloat}
	case syntax.Kind(t) == types.Float32:
		return evaluate.Float32
	case syntax.Is(t, types.IsFloat):
		return evaluate.Float64
	case syntax.Is(t, types.IsInteger):
		narrowest := slices.MinFunc(syntax.TypeSet(t), f.bySize)
		return evaluate.Form{Kind: evaluate.Integer, Bits: f.bits(narrowest), Unsigned: syntax.Is(narrowest, types.IsUnsigned)}
	}
	return evaluate.Form{}
}

// widestForm is FormOf for an input, where a type parameter can bring the most.
func (f *Finder) widestForm(t types.Type) evaluate.Form {
	if !syntax.Is(t, types.IsInteger) {
		return f.FormOf(t)
	}
	return f.FormOf(slices.MaxFunc(syntax.TypeSet(t), f.bySize))
}

func (f *Finder) bySize(a, b types.Type) int { return int(f.bits(a)) - int(f.bits(b)) }

func (f *Finder) bits(t types.Type) uint { return 8 * uint(f.flow.Sizes.Sizeof(types.Default(t))) }
