package boolstring

// Text becomes a number if it parses as one, and otherwise stays text. The fix takes only what would print the same again.
//
//	if n, err := strconv.Atoi(text); err == nil { // gains && strconv.Itoa(n) == text
//		return n
//	}
//	return text

import (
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

var numeralKind = &evidence.Kind{Name: "numeral", Standing: evidence.StrictOnly, Signals: []*evidence.Signal{evidence.OwnText}}

func numeralGuesses(p *report.Pass) {
	for call := range p.CallsTo(func(fn *types.Func) bool { return p.Row(fn).Has(model.Parses) && fn.Pkg().Path() == "strconv" }) {
		if call.Result(0) == nil || call.Result(1) == nil || p.Syntax(call) == nil {
			continue
		}
		for _, user := range p.Users(call.Result(0)) {
			if boxed, ok := user.(*ssa.MakeInterface); ok {
				if g := guessOf(p, call, boxed, keptAsText(p, boxed, untrimmed(p, call.Args[0]))); g != nil {
					g.considerNumeral()
				}
			}
		}
	}
}

func (g *guess) considerNumeral() {
	p, isFloat := g.pass, syntax.Is(g.Result(0).Type(), types.IsFloat)
	witness, title, doubt := `the string "007" becomes the number 7`, "Accept only a number that prints the same again", `"007" and "+7" stay text`
	accepts, refuses := "@fmt.Sprint($1) == $2", "@fmt.Sprint($1) != $2"
	if isFloat && !g.triesInteger() {
		// Long integers are the graver loss then, which intwidth reports.
		return
	} else if isFloat {
		witness, title, doubt = `the strings "Inf" and "nan" become floats that JSON cannot hold`, "Accept only a finite number", `"Inf" and "NaN" stay text`
		accepts, refuses = "!@math.IsNaN($1) && !@math.IsInf($1, 0)", "@math.IsNaN($1) || @math.IsInf($1, 0)"
	} else if g.Radix() != 10 && g.Radix() != 0 {
		return
	} else if g.Base == 0 {
		accepts, refuses = "@strconv.Itoa($1) == $2", "@strconv.Itoa($1) != $2"
	}
	c := g.candidate(numeralKind, witness, g.Func.Name()+" picks the type of the text")
	if c.Source = g.Call; g.looksCloser() {
		c.Checked = "the code looks at the spelling, or at the number, as well"
	}
	c.Fixes = report.One(func() *fix.Fix { return g.narrow(title, doubt, accepts, refuses) })
	p.Consider(c)
}

// looksCloser reports whether the guess depends on more than the parse: on a character of the text, a pattern, or a test of the number.
func (g *guess) looksCloser() bool {
	p := g.pass
	var concerns func(v ssa.Value, depth int) bool
	concerns = func(v ssa.Value, depth int) bool {
		if v == g.Result(0) {
			return true
		}
		call, _ := p.CallOf(v)
		made, ok := v.(ssa.Instruction)
		if !ok || call == g.Call || call != nil && (call.Has(model.Parses|model.ParsesBool) || call.Op == model.Equal || call.Builtin() != "") || depth == 0 {
			return false
		}
		_, isTest := v.(*ssa.BinOp)
		return slices.ContainsFunc(made.Operands(nil), func(operand *ssa.Value) bool {
			return *operand != nil && (!isTest && untrimmed(p, *operand) == g.text || concerns(*operand, depth-1))
		})
	}
	for _, block := range g.Instr.Parent().Blocks {
		if branch, ok := block.Instrs[len(block.Instrs)-1].(*ssa.If); ok && p.MayFollow(branch, g.made) && concerns(branch.Cond, 3) {
			return true
		}
	}
	return false
}

func (g *guess) triesInteger() bool {
	return slices.ContainsFunc(g.pass.CallsIn(g.Instr.Parent()), func(other *flow.Call) bool {
		return other.Func != g.Func && readsNumber(g.pass, other, g.text)
	})
}
