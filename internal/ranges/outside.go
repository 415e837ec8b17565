package ranges

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/api"
	"github.com/precisionvet/precisionvet/internal/flow"
	"github.com/precisionvet/precisionvet/internal/syntax"
)

// IsOutside reports whether what a source reads may have been written by someone else: it is not
// a constant, not a name or a number that the program or its operating system made, and not validated.
func (r *Ranges) IsOutside(call *flow.Call) bool {
	if len(call.Args) == 0 {
		return false
	}
	input := call.Operand()
	if !call.Has(api.Parses) {
		if input = call.Args[0]; call.InPlace {
			input = call.Args[1]
		}
	}
	validated := false
	origins := r.flow.Origins(input, flow.Back{Whole: true, Through: keepsText, Stop: func(v ssa.Value) bool {
		if _, isParam := v.(*ssa.Parameter); isParam && strings.Contains(strings.ToLower(v.Parent().Name()+" "+v.Name()), "filename") {
			validated = true
		}
		validated = validated || !call.Has(api.Parses) && v.Parent() != nil &&
			slices.ContainsFunc(r.flow.CallsOn(v, v.Parent()), func(c *flow.Call) bool { return c.Has(api.Validates) })
		return validated || isCharacter(v)
	}})
	if validated || isTakenOnTrust(call) {
		return false
	}
	nearSystem := call.Has(api.Parses) && r.flow.DeclOf(call.Instr.Parent()).ReadsSystem(r.flow.Fset)
	return slices.ContainsFunc(origins, func(origin ssa.Value) bool {
		if nearSystem {
			return r.IsGiven(origin)
		}
		return !r.isOwn(origin)
	})
}

func keepsText(call *flow.Call) bool { return call.Has(api.Keeps) && call.Makes == "" }

// isCharacter reports whether v is text made of one byte or rune, which spells one digit at most.
func isCharacter(v ssa.Value) bool {
	return Converted(v) != nil && syntax.Is(v.Type(), types.IsString) && syntax.Is(Converted(v).Type(), types.IsInteger)
}

// isTakenOnTrust reports whether a field is parsed with the error dropped, as one is that has been validated before.
func isTakenOnTrust(call *flow.Call) bool {
	if !call.Has(api.Parses) || call.Func.Signature().Recv() != nil || call.Func.Signature().Results().Len() != 2 || call.Result(1) != nil {
		return false
	}
	return flow.IsField(call.Operand()) && syntax.Is(call.Func.Signature().Results().At(0).Type(), types.IsInteger)
}

func (r *Ranges) isOwn(origin ssa.Value) bool {
	switch origin.(type) {
	case *ssa.Const, *ssa.Alloc:
		return true
	}
	from, _ := r.flow.CallOf(origin)
	if from != nil && from.Has(api.Prints) && from.Func.Signature().Variadic() {
		printed := r.flow.Contents(from.Args[len(from.Args)-1], flow.Back{Local: true})
		return len(printed.Foreign) == 0 && !slices.ContainsFunc(printed.Puts, func(put flow.Put) bool { return flow.Constant(put.Value) == nil })
	}
	return isCharacter(origin) || from != nil && (from.Has(api.OwnText) || from.Makes != "")
}

// IsGiven reports whether an origin of text is where people hand text to a program: its
// arguments, its environment, a request's parameters, or a parameter of one of its exported functions.
func (r *Ranges) IsGiven(origin ssa.Value) bool {
	if param, ok := origin.(*ssa.Parameter); ok {
		// The parameters of a synthetic function are the variables of a loop over an iterator.
		decl := r.flow.DeclOf(param.Parent())
		return param.Parent().Synthetic == "" && (decl.Func != nil && decl.Func.Exported() || !decl.ReadsSystem(r.flow.Fset))
	}
	if member := flow.Member(origin); member != nil {
		return member.Pkg().Path() == "os" && member.Name() == "Args"
	}
	if addr := flow.Loaded(origin); addr != nil {
		// A flag's value is behind a pointer.
		return slices.ContainsFunc(r.flow.Origins(addr, flow.Back{}), r.isGivenByCall)
	}
	return r.isGivenByCall(origin)
}

func (r *Ranges) isGivenByCall(v ssa.Value) bool {
	call, _ := r.flow.CallOf(v)
	return call != nil && call.Has(api.GivenText)
}
