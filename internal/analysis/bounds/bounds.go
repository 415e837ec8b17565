// Package bounds bounds the numbers in a function by intervals, which the
// branches on the way to an instruction narrow.
//
// Arithmetic on local integers is bounded soundly. A field or an element is
// assumed not to change behind a function's back.
package bounds

import (
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A Solver answers questions about one package.
type Solver struct {
	flow     *flow.Package
	root     *scope
	detached *scope
	facts    map[*ssa.Function]*facts
}

// New prepares to answer questions about p.
func New(p *flow.Package) *Solver {
	r := &Solver{flow: p, facts: map[*ssa.Function]*facts{}}
	r.root, r.detached = r.newScope(nil, nil), r.newScope(nil, nil)
	r.detached.depth, r.detached.wide.depth = maxDepth, maxDepth
	return r
}

// Of bounds v just before the instruction at.
func (r *Solver) Of(v ssa.Value, at ssa.Instruction) interval.Interval { return r.root.at(v, at) }

// Wide bounds only that part of v which is known to be read from outside. It is
// empty where there is none, and takes a check against an unknown bound on trust.
func (r *Solver) Wide(v ssa.Value, at ssa.Instruction) interval.Interval {
	return r.root.wide.at(v, at)
}

// Trusted is Of, but takes a check against an unknown bound on trust.
func (r *Solver) Trusted(v ssa.Value, at ssa.Instruction) interval.Interval {
	return r.Of(v, at).Meet(r.Tested(v, at))
}

// Tested bounds v by the checks on the way to an instruction alone, and takes one against an unknown bound on trust.
func (r *Solver) Tested(v ssa.Value, at ssa.Instruction) interval.Interval {
	sub := r.root.wide.subjectOf(v)
	sub.free = true
	return r.root.wide.observe(sub, at)
}

// Length bounds the length of a collection or a string.
func (r *Solver) Length(v ssa.Value, at ssa.Instruction) interval.Interval {
	return r.root.length(v, at)
}

// Result bounds the part of a function's result that is read from outside, whoever calls it.
func (r *Solver) Result(fn *ssa.Function, index int) interval.Interval {
	return r.detached.wide.returned(fn, index)
}

// Check bounds a parameter when its function passes it and when it fails it, whoever calls it.
func (r *Solver) Check(param *ssa.Parameter) (passes, fails interval.Interval) {
	return r.detached.wide.check(param)
}

// OfType is the range of an integer type, or the widest that a type parameter allows.
// It is unbounded for other types.
func (r *Solver) OfType(t types.Type) interval.Interval {
	if !syntax.Is(t, types.IsInteger) {
		if number, _ := model.NumberOf(t); number.Bits > 0 {
			return interval.Unsigned(number.Bits)
		}
		return interval.All
	}
	var all interval.Interval
	for _, each := range syntax.TypeSet(t) {
		bits := 8 * int(r.flow.Sizes.Sizeof(types.Default(each)))
		if syntax.Is(each, types.IsUnsigned) {
			all = all.Union(interval.Unsigned(bits))
		} else {
			all = all.Union(interval.Signed(bits))
		}
	}
	return all
}

// maxDepth is how many calls deep the arguments of a call inform its result.
// Deeper functions are evaluated once, for any arguments.
const maxDepth = 3

// A scope evaluates the functions reached through one chain of calls, in one of two modes.
type scope struct {
	*Solver
	sound, wide *scope // this scope in each mode
	call        *flow.Call
	outer       *scope
	depth       int
	inner       map[*flow.Call]*scope
	entries     map[entry]interval.Interval
	defined     map[subject]interval.Interval
	checks      map[*ssa.Parameter][2]interval.Interval
}

// newScope returns the sound one of a pair.
func (r *Solver) newScope(call *flow.Call, outer *scope) *scope {
	sound, wide := &scope{}, &scope{}
	for _, s := range [...]*scope{sound, wide} {
		*s = scope{
			Solver: r, sound: sound, wide: wide, call: call, inner: map[*flow.Call]*scope{},
			entries: map[entry]interval.Interval{}, defined: map[subject]interval.Interval{},
			checks: map[*ssa.Parameter][2]interval.Interval{},
		}
	}
	if outer != nil {
		sound.outer, wide.outer = outer.sound, outer.wide
		sound.depth, wide.depth = outer.depth+1, outer.depth+1
	}
	return sound
}

func (s *scope) isWide() bool { return s == s.wide }

// inMode returns the copy of other that has the mode of s.
func (s *scope) inMode(other *scope) *scope {
	if s.isWide() {
		return other.wide
	}
	return other.sound
}

func (s *scope) enter(call *flow.Call) *scope {
	if s.depth == maxDepth {
		return s.inMode(s.detached)
	}
	if s.sound.inner[call] == nil {
		s.sound.inner[call] = s.newScope(call, s)
	}
	return s.inMode(s.sound.inner[call])
}

// unknown is the range of a value of which nothing is known but its type.
func (s *scope) unknown(t types.Type) interval.Interval {
	if s.isWide() {
		return interval.Empty
	}
	return s.OfType(t)
}

// known is the range of a value that is not read from outside.
func (s *scope) known(bounds interval.Interval) interval.Interval {
	if s.isWide() {
		return interval.Empty
	}
	return bounds
}

func isFractional(t types.Type) bool {
	number, ok := model.NumberOf(t)
	return ok && !number.Integer || syntax.Is(t, types.IsFloat)
}

// Fails reports whether ret returns an error that cannot be nil.
func (r *Solver) Fails(ret *ssa.Return) bool {
	return len(ret.Results) > 0 && r.root.isFailure(ret.Results[len(ret.Results)-1], ret)
}
