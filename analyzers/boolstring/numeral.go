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
	var integers, floats []*guess
	for call := range p.CallsTo(func(fn *types.Func) bool { return p.Row(fn).Has(model.Parses) && fn.Pkg().Path() == "strconv" }) {
		switch g := numeralGuessOf(p, call); {
		case g == nil:
		case syntax.Is(call.Result(0).Type(), types.IsFloat):
			floats = append(floats, g)
		case g.Radix() == 10 || g.Radix() == 0:
			integers = append(integers, g)
		}
	}
	for _, g := range integers {
		// What is no longer an integer must not become a float instead, so one fix is for both.
		var fallback *guess
		if i := slices.IndexFunc(floats, func(float *guess) bool { return float.text == g.text }); i >= 0 && !g.looksCloser() {
			fallback = floats[i]
			floats = slices.Delete(floats, i, i+1)
		}
		g.considerInteger(fallback)
	}
	for _, g := range floats {
		// Without a parse of integers, long ones are the graver loss, which intwidth reports.
		if g.triesInteger() {
			g.considerNumeral(`the strings "Inf" and "nan" become floats that JSON cannot hold`, func() *fix.Fix {
				return g.narrow("Accept only a float with a point or an exponent", `"Inf" and "NaN" stay text`, looksLikeFloat, "!"+looksLikeFloat)
			})
		}
	}
}

const looksLikeFloat = `@strings.ContainsAny($2, ".eE")`

func numeralGuessOf(p *report.Pass, call *flow.Call) *guess {
	if call.Result(0) == nil || call.Result(1) == nil || p.Syntax(call) == nil {
		return nil
	}
	for _, user := range p.Users(call.Result(0)) {
		if boxed, ok := user.(*ssa.MakeInterface); ok {
			if g := guessOf(p, call, boxed, keptAsText(p, boxed, untrimmed(p, call.Args[0]))); g != nil {
				return g
			}
		}
	}
	return nil
}

// considerInteger takes the guess that gets the text next, or nil.
func (g *guess) considerInteger(fallback *guess) {
	printed := "@fmt.Sprint($1)"
	if g.Base == 0 {
		printed = "@strconv.Itoa($1)"
	}
	g.considerNumeral(`the string "007" becomes the number 7`, func() *fix.Fix {
		f := g.narrow("Accept only a number that prints the same again", `"007" and "+7" stay text`, printed+" == $2", printed+" != $2")
		if f == nil || fallback == nil {
			return f
		}
		return fallback.addTest(f, looksLikeFloat, "!"+looksLikeFloat)
	})
}

func (g *guess) considerNumeral(witness string, repair func() *fix.Fix) {
	c := g.candidate(numeralKind, witness, g.Func.Name()+" picks the type of the text")
	if c.Source, c.Fixes = g.Call, report.One(repair); g.looksCloser() {
		c.Checked = "the code looks at the spelling, or at the number, as well"
	}
	g.pass.Focus = g.pass.DeclOf(g.Instr.Parent())
	g.pass.Consider(c)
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
