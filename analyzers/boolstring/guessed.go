package boolstring

// Text becomes a bool in an any on one path, and stays text in the same place on another. The fix drops the guess.
//
//	if text == "true" { // goes, with its body
//		return true
//	}
//	return text

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var guessedKind = &evidence.Kind{Name: "guessed", Standing: evidence.StrictOnly}

func guesses(p *report.Pass) {
	done := map[ssa.Value]bool{}
	instructions(p, "true", func(instr ssa.Instruction) {
		boxed, ok := instr.(*ssa.MakeInterface)
		if !ok || !syntax.Is(boxed.X.Type(), types.IsBoolean) {
			return
		}
		text, test := spelledAsWord(p, boxed.Block())
		if text == nil || done[text] {
			return
		}
		kept := keptAsText(p, boxed, text)
		if kept == nil {
			return
		}
		done[text] = true
		branches := wordBranches(p, test)
		if len(branches) == 0 {
			return
		}
		p.Consider(report.Candidate{
			Kind: guessedKind, Loss: lossAt(branches[0], boxed, `the string "true" becomes the bool true`),
			What: "the text picks its own type", Checked: parsesLiterals(p, text, boxed.Parent()),
			Way:   []report.Place{{Pos: kept.Pos(), Message: "all other text stays text here"}},
			Fixes: report.One(func() *fix.Fix { return dropBranches(p, branches) }),
		})
	})
}

// spelledAsWord returns the text that is "true" or "false" in block, and where it is tested, or nil.
func spelledAsWord(p *report.Pass, block *ssa.BasicBlock) (text ssa.Value, test token.Pos) {
	isWord := func(cond flow.Cond) bool {
		found := comparedWith(p, cond, "true", "false")
		if found != nil {
			text, test = found, cond.Value.Pos()
		}
		return found != nil
	}
	if !p.Guarded(block, isWord) {
		return nil, token.NoPos
	}
	return text, test
}

// parsesLiterals says why fn is a parser of literals, in whose language true is a bool, or returns "".
func parsesLiterals(p *report.Pass, text ssa.Value, fn *ssa.Function) string {
	const reason = "the code is a parser of literals, which also knows "
	for _, call := range p.CallsIn(fn) {
		if call.Has(model.DecodesText) || readsNumber(p, call, text) {
			return reason + "numbers"
		}
		if call.Func != nil && call.Func.FullName() == "strconv.Unquote" {
			return reason + "quotes"
		}
	}
	switch decl := p.DeclOf(fn); {
	case slices.Contains(p.Spelling(`\"`), decl):
		return reason + "quotes"
	case slices.Contains(p.Spelling("null"), decl):
		return reason + "null"
	}
	return ""
}

// readsNumber reports whether a call takes the text, and gives a number or says that it is none.
func readsNumber(p *report.Pass, call *flow.Call, text ssa.Value) bool {
	results := call.Instr.Common().Signature().Results()
	triesNumber := results.Len() == 2 && syntax.Is(results.At(0).Type(), types.IsNumeric)
	return (call.Has(model.Parses) || triesNumber) && len(call.Args) > 0 && untrimmed(p, call.Operand()) == text
}

// keptAsText returns the instruction that puts the text itself where the bool goes, or nil.
func keptAsText(p *report.Pass, boxed *ssa.MakeInterface, text ssa.Value) ssa.Instruction {
	if isTypedByKey(p, boxed.Block(), text) && !triesOtherTypes(p, boxed, text) {
		return nil
	}
	places := destinations(p, boxed)
	// The last such place is the fallback.
	for _, block := range slices.Backward(boxed.Parent().Blocks) {
		for _, instr := range block.Instrs {
			other, ok := instr.(*ssa.MakeInterface)
			if !ok || !syntax.Is(other.X.Type(), types.IsString) || untrimmed(p, other.X) != text {
				continue
			}
			for place, user := range destinations(p, other) {
				if places[place] != nil {
					return user
				}
			}
		}
	}
	return nil
}

// triesOtherTypes reports whether the text is tried as a bool and as a number in turn. No schema has picked its type, then.
func triesOtherTypes(p *report.Pass, boxed *ssa.MakeInterface, text ssa.Value) bool {
	parse, _ := p.CallOf(boxed.X)
	if parse == nil {
		return false
	}
	for test := range p.Operations(boxed.Parent()) {
		if comparedWith(p, flow.Cond{Value: test, True: true}, "true", "false") == text && p.Precedes(test, parse.Instr) {
			return true
		}
	}
	return slices.ContainsFunc(p.CallsIn(boxed.Parent()), func(other *flow.Call) bool {
		isInTurn := p.Precedes(other.Instr, parse.Instr) || p.Precedes(parse.Instr, other.Instr)
		return other.Has(model.Parses|model.ParsesBool) && other.Has(model.Parses) != parse.Has(model.Parses) && untrimmed(p, other.Args[0]) == text && isInTurn
	})
}

// isTypedByKey reports whether something other than the text, such as a schema, leads to block.
func isTypedByKey(p *report.Pass, block *ssa.BasicBlock, text ssa.Value) bool {
	return p.Guarded(block, func(cond flow.Cond) bool {
		if x, y, equal, ok := flow.Equality(cond); ok {
			call, _ := p.CallOf(x)
			// The body of a loop over an iterator begins with a test that is not in the source.
			isInSource, isLength := cond.Value.Pos().IsValid(), call != nil && call.Builtin() != ""
			return equal && isInSource && !isLength && flow.Constant(y) != nil && untrimmed(p, x) != text
		}
		switch v := cond.Value.(type) {
		case *ssa.Lookup, *ssa.Parameter, *ssa.UnOp, *ssa.Field:
			return cond.True
		case *ssa.Extract:
			if assert, ok := v.Tuple.(*ssa.TypeAssert); ok {
				return cond.True && p.Same(assert.X) != text && !syntax.Is(assert.AssertedType, types.IsString) && !flow.HoldsAny(assert.AssertedType)
			}
			lookup, ok := v.Tuple.(*ssa.Lookup)
			return ok && cond.True && p.Same(lookup) != text && !syntax.IsAny(syntax.Element(lookup.X.Type()))
		case *ssa.Call:
			call, _ := p.CallOf(v)
			asksReceiverOnly := call.Func != nil && call.Func.Signature().Recv() != nil && len(call.Args) == 1
			asksText := slices.ContainsFunc(call.Args, func(arg ssa.Value) bool { return untrimmed(p, arg) == text })
			return cond.True && len(call.Args) > 0 && !asksReceiverOnly && !asksText
		}
		return false
	})
}

// A destination is a result, a variable, a field, a collection or a parameter.
type destination struct {
	holder ssa.Value
	object types.Object // a field or a function
	index  int
}

func destinations(p *report.Pass, boxed ssa.Value) map[destination]ssa.Instruction {
	found := map[destination]ssa.Instruction{}
	for _, user := range *boxed.Referrers() {
		switch user := user.(type) {
		case *ssa.Return:
			found[destination{index: slices.Index(user.Results, boxed)}] = user
		case *ssa.Phi:
			if len(p.Trace(user, flow.Query{}).With(^flow.Logged)) > 0 {
				found[destination{holder: user}] = user
			}
		case *ssa.MapUpdate:
			found[destination{holder: p.Same(user.Map)}] = user
		case *ssa.Store:
			if call, _ := p.Variadic(user.Addr); call == nil {
				found[fieldOrPlace(p, user.Addr)] = user
			} else if call.Builtin() == "append" {
				found[destination{holder: p.Same(call.Args[0])}] = user
			}
		case *ssa.Call:
			if call, _ := p.CallOf(user); call.Func != nil && call.Role == 0 {
				found[destination{object: call.Func, index: slices.Index(call.Args, boxed)}] = user
			}
		}
	}
	return found
}

// fieldOrPlace takes a field of any struct for one place, since a literal is built apart from its variable.
func fieldOrPlace(p *report.Pass, addr ssa.Value) destination {
	if field := flow.FieldOf(addr); field != nil {
		return destination{object: field}
	}
	return destination{holder: p.Same(addr)}
}
