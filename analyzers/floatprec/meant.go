package floatprec

import (
	"go/types"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var forFloats = syntax.NewVocabulary("float double approx approximate approximately inexact estimate estimated " +
	"ratio percent percentage fraction average avg mean metric metrics collect gauge")

// isForFloats reports whether the function round an instruction says by its name that it deals in floats or estimates.
func isForFloats(p *report.Pass, at ssa.Instruction) bool {
	// A type such as BigFloat is exact, whatever its name.
	if named := receiverOf(p, at); named != nil && forFloats.In(named.Obj().Name()) && !strings.Contains(named.Obj().Name(), "Big") {
		return true
	}
	name := p.NameOf(at.Parent())
	return forFloats.In(name) || strings.HasSuffix(name, "float")
}

// receiverOf returns the type whose method holds an instruction, or nil.
func receiverOf(p *report.Pass, at ssa.Instruction) *types.Named {
	if fn := p.DeclOf(at.Parent()).Func; fn != nil && fn.Signature().Recv() != nil {
		return model.Named(fn.Signature().Recv().Type())
	}
	return nil
}

var sentence = regexp.MustCompile(`[a-z]{2,} [a-z]{2,} [a-z]{2,}`)

// isProse reports whether a use prints a number in a sentence, which is for people.
func isProse(use flow.Use) bool {
	return use.Call != nil && use.Call.Has(model.Prints) && slices.ContainsFunc(use.Call.Args, func(arg ssa.Value) bool {
		format, _ := flow.Text(arg)
		return sentence.MatchString(format)
	})
}

func returnsFloat(sig *types.Signature) bool {
	return sig.Results().Len() > 0 && syntax.Is(sig.Results().At(0).Type(), types.IsFloat)
}

// isFloatArithmetic reports whether the function returns a float, and takes no exact number but makes one of a float.
// Such a function uses big numbers only to compute with floats more exactly.
func (n *narrowing) isFloatArithmetic() bool {
	p, fn := n.pass, n.Instr.Parent()
	takesNumber := slices.ContainsFunc(fn.Params, func(param *ssa.Parameter) bool {
		_, isNumber := model.NumberOf(syntax.Element(param.Type()))
		return isNumber
	})
	return returnsFloat(fn.Signature) && !takesNumber && slices.ContainsFunc(p.CallsIn(fn), func(call *flow.Call) bool {
		return call.Has(model.FromFloat) && flow.Constant(call.Operand()) == nil && p.Precedes(call.Instr, n.Instr)
	})
}

// hasExactSibling reports whether a method gives a float where another gives the big number, so that callers have a choice.
func (n *narrowing) hasExactSibling() bool {
	named, sig := receiverOf(n.pass, n.Instr), n.Instr.Parent().Signature
	return named != nil && returnsFloat(sig) && sig.Params().Len() == 0 && slices.ContainsFunc(slices.Collect(named.Methods()), func(method *types.Func) bool {
		other := method.Signature()
		return method.Exported() && other.Params().Len() == 0 && other.Results().Len() == 1 && types.Identical(other.Results().At(0).Type(), n.Args[0].Type())
	})
}

// isAskedFor reports whether a float is stored through a pointer that a caller has chosen among other types.
func isAskedFor(use flow.Use) bool {
	store, ok := use.Instr.(*ssa.Store)
	if !ok {
		return false
	}
	target := store.Addr
	if part, ok := target.(*ssa.Extract); ok {
		target = part.Tuple
	}
	_, asserted := target.(*ssa.TypeAssert)
	return asserted
}
