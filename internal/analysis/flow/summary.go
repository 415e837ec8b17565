package flow

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A Summary is what importers need to know of a function, a field, a variable or a type.
type Summary struct {
	Exits       bool
	Approximate bool
	Decodes     bool     // its package hands out decoded JSON, or imports one that does; set only while fixes for review are applied
	Params      []Param  // the receiver comes first
	Results     []Result // a field or a variable has one
	Decoding    Decoding
}

// A Param says what a function does with one parameter.
type Param struct {
	Traced  bool // Usage and Results are known
	How     Usage
	Results uint64 // a bit for each result that may hold the argument

	// Passes and Fails bound the argument when the function passes or fails it.
	// To pass is to return true, to return a nil error, or just to return.
	Passes, Fails *interval.Interval

	// Cut is the range of the type that the argument is converted to unchecked.
	Cut *interval.Interval

	// Filler is set if all that the function does with the argument is to decode JSON into it.
	Filler *Filler
}

// A Filler is a JSON library that makes a float64 of each number.
type Filler struct {
	Path, Name string // of its package
	Restricted bool   // it refuses unknown fields
}

// A Trait is a property of a value that follows it into other packages.
type Trait uint8

// Traits.
const (
	Narrow       Trait = 1 << iota // a big.Float of 53 bits
	Constraint                     // a cty type that may have optional attributes
	Mixed                          // a cty value whose type depends on the input
	Decoded                        // JSON that has a float64 for each number, until its decode is fixed
	WasInteger                     // a float64 that may be a 64-bit integer, rounded
	PlainDecoder                   // a JSON decoder that has not been told to keep numbers
)

// A Result describes a value that a package hands out.
type Result struct {
	Traits Trait
	Wide   interval.Interval // the range of what was read from outside

	// Term computes the result from the parameters, where a few pure steps do.
	Term *evaluate.Term
}

// Decoding describes a decode hook or a decoder option, or a function that returns one.
type Decoding struct {
	Known bool
	Acts  uint64 // a bit for each pair of kinds that the hook changes or refuses

	TurnsOn, TurnsOff bool // weak mode

	// Wraps means that the function decodes its parameter Source into Target, and spells bools 1 and 0.
	Wraps          bool
	Source, Target int
}

// AFact lets a Summary travel between packages.
func (*Summary) AFact() {}

func (s *Summary) String() string {
	var notes []string
	for _, note := range []struct {
		holds bool
		text  string
	}{
		{s.Exits, "exits"}, {s.Approximate, "approximate"}, {s.Decodes, "decodes"}, {len(s.Params) > 0, "params"},
		{len(s.Results) > 0, "results"}, {s.Decoding.Known || s.Decoding.Wraps, "decoding"},
	} {
		if note.holds {
			notes = append(notes, note.text)
		}
	}
	return strings.Join(notes, " ")
}

// Param returns what is known of the i'th parameter.
func (s *Summary) Param(i int) Param {
	if i < len(s.Params) {
		return s.Params[i]
	}
	return Param{}
}

// Result returns what is known of the i'th result.
func (s *Summary) Result(i int) Result {
	if i < len(s.Results) {
		return s.Results[i]
	}
	return Result{}
}

var unknown Summary

// Summary returns what is known of an object of another package. It is never nil.
func (p *Package) Summary(obj types.Object) *Summary {
	if obj != nil && obj.Pkg() != nil && obj.Pkg() != p.Types {
		if summary := p.Imported(obj); summary != nil {
			return summary
		}
	}
	return &unknown
}

// CallSummary is Summary for the function that c calls.
func (p *Package) CallSummary(c *Call) *Summary {
	if c.Func == nil {
		return &unknown
	}
	return p.Summary(c.Func)
}

// Traits returns the traits that another package vouches for in v.
func (p *Package) Traits(v ssa.Value) Trait {
	if call, index := p.CallOf(v); call != nil {
		return p.CallSummary(call).Result(index).Traits
	}
	return p.Summary(Member(v)).Result(0).Traits
}

// Member returns the field or package-level variable that v is read from, or nil.
func Member(v ssa.Value) types.Object {
	if addr := Loaded(v); addr != nil {
		v = addr
	}
	if global, ok := v.(*ssa.Global); ok {
		return global.Object()
	}
	if field := FieldOf(v); field != nil {
		return field
	}
	return nil
}

// IsField reports whether v is read from a field.
func IsField(v ssa.Value) bool {
	field, _ := Member(v).(*types.Var)
	return field != nil && field.IsField()
}

// Imports lists the values with the trait that this package takes from others.
func (p *Package) Imports(trait Trait) []ssa.Value {
	has := func(obj types.Object) bool {
		for _, result := range p.Summary(obj).Results {
			if result.Traits&trait != 0 {
				return true
			}
		}
		return false
	}
	var values []ssa.Value
	keep := func(v ssa.Value) {
		if v != nil && p.Traits(v)&trait != 0 {
			values = append(values, v)
		}
	}
	for call := range p.CallsTo(func(fn *types.Func) bool { return has(fn) }) {
		for i := range call.Func.Signature().Results().Len() {
			keep(call.Result(i))
		}
	}
	for _, member := range p.Members {
		if has(member) {
			for _, access := range p.Accesses(member) {
				if v, ok := access.(ssa.Value); ok {
					keep(v)
				}
			}
		}
	}
	return values
}

// Representative returns the first exported object of a package, whose Summary speaks for the package too. It may be nil.
func Representative(pkg *types.Package) types.Object {
	names := pkg.Scope().Names()
	if i := slices.IndexFunc(names, token.IsExported); i >= 0 {
		return pkg.Scope().Lookup(names[i])
	}
	return nil
}

// ImportsDecoder reports whether an imported package has Summary.Decodes.
func (p *Package) ImportsDecoder() bool {
	return slices.ContainsFunc(p.Types.Imports(), func(pkg *types.Package) bool { return p.Summary(Representative(pkg)).Decodes })
}

// Approximate reports whether a directive says that rounding is fine in obj.
func (p *Package) Approximate(obj types.Object) bool {
	if obj == nil {
		return false
	}
	if fn, ok := obj.(*types.Func); ok && fn.Signature().Recv() != nil && p.approximateType(fn.Signature().Recv().Type()) {
		return true
	}
	return p.Declared[obj] || p.Summary(obj).Approximate
}

func (p *Package) approximateType(t types.Type) bool {
	named, ok := types.Unalias(syntax.Deref(t)).(*types.Named)
	return ok && p.Approximate(named.Origin().Obj())
}

// ParamUsage says what a function does with a parameter, its callees included.
func (p *Package) ParamUsage(param *ssa.Parameter) Param {
	if known := p.params[param]; known != nil {
		return *known
	}
	found := &Param{Traced: true}
	p.params[param] = found
	for _, use := range p.Trace(param, Query{Local: true, Untyped: HoldsAny(param.Type())}) {
		if _, ok := use.Instr.(*ssa.Return); ok && use.Instr.Parent() == param.Parent() {
			found.Results |= 1 << use.Index
		} else {
			found.How |= use.How
		}
	}
	return *found
}
