package boolstring

// A parser's success picks the type of a text. This file holds what the rules for bools and for numbers share.

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A guess is a parse whose failure is no error, since the text is then taken in another way.
type guess struct {
	*flow.Call
	pass  *report.Pass
	text  ssa.Value
	made  ssa.Instruction // runs if the parse succeeds
	other report.Place    // takes the text otherwise
	test  *ast.BinaryExpr // of the parser's error
}

// guessOf returns nil unless made depends on the parse alone, and the text is kept where that fails.
func guessOf(p *report.Pass, call *flow.Call, made, kept ssa.Instruction) *guess {
	if kept == nil || failsWithError(p, call, kept) {
		return nil
	}
	g := &guess{Call: call, pass: p, text: untrimmed(p, call.Args[0]), made: made, other: report.Place{Pos: kept.Pos(), Message: "all other text stays text here"}}
	checksSpelling := func(cond flow.Cond) bool {
		x, y, equal, _ := flow.Equality(cond)
		return equal && (untrimmed(p, x) == g.text || untrimmed(p, y) == g.text)
	}
	if p.Guarded(made.Block(), checksSpelling) || !g.isDecided(made, true) {
		return nil
	}
	return g
}

// isDecided reports whether an instruction runs only if the parse has that outcome, and notes the test.
func (g *guess) isDecided(at ssa.Instruction, succeeds bool) bool {
	return g.pass.Guarded(at.Block(), func(cond flow.Cond) bool {
		x, _, equal, ok := flow.Equality(cond)
		if boxed, isBoxed := x.(*ssa.ChangeInterface); isBoxed {
			x = boxed.X
		}
		if !ok || x != g.Result(1) || equal != succeeds {
			return false
		}
		g.test, _ = g.pass.At(cond.Value.Pos()).(*ast.BinaryExpr)
		return true
	})
}

// failsWithError reports whether the text is kept only on paths that never try the parse.
func failsWithError(p *report.Pass, call *flow.Call, kept ssa.Instruction) bool {
	if ret, ok := kept.(*ssa.Return); ok && slices.Contains(ret.Results, call.Result(1)) {
		return true
	}
	// In a loop, any branch may follow another.
	return !p.Precedes(kept, call.Instr) && !p.Precedes(call.Instr, kept) && (!p.MayFollow(call.Instr, kept) || p.MayFollow(kept, call.Instr) && kept.Pos() < call.Instr.Pos())
}

func (g *guess) candidate(kind *evidence.Kind, witness, what string) report.Candidate {
	return report.Candidate{Kind: kind, Loss: lossAt(g.pass.Syntax(g.Call), g.Instr, witness), What: what, Way: []report.Place{g.other}}
}

// narrow is the fix that makes one guess take less.
func (g *guess) narrow(title, doubt, accepts, refuses string) *fix.Fix {
	f := g.pass.Edit.New(title, nil)
	f.Doubt(doubt)
	return g.addTest(f, accepts, refuses)
}

// addTest adds to the test of the parser's error, or returns nil. In its two forms, $1 is the parsed value and $2 the text.
func (g *guess) addTest(f *fix.Fix, accepts, refuses string) *fix.Fix {
	p := g.pass
	expr, args := p.Operands(g.Call)
	assign, _ := p.Parent(expr).(*ast.AssignStmt)
	if args == nil || assign == nil || g.test == nil {
		return nil
	}
	text, value := args[0], fix.Expr(assign.Lhs[0])
	if inner, ok := text.Expr.(*ast.CallExpr); ok && !f.IsStable(inner) && len(inner.Args) == 1 && syntax.Is(p.Info.TypeOf(inner.Args[0]), types.IsString) {
		// The text is trimmed or the like, and must not be again.
		text = fix.Expr(inner.Args[0])
	}
	if !f.IsStable(text.Expr) || !f.IsVisible(text.Expr, g.test.Pos()) {
		if !f.CanHoist(args[0].Expr) {
			return nil
		}
		text = f.Hoist(args[0], "text")
		f.Substitute(args[0].Expr, text.Text)
	}
	if g.Result(0) != nil && types.IsInterface(p.Info.TypeOf(value.Expr)) {
		value.Suffix = ".(" + g.Result(0).Type().String() + ")"
	}
	template := "$0 && " + accepts
	if g.test.Op == token.NEQ {
		template = f.Disjunction(g.test, "$0 || "+refuses)
	}
	f.Rewrite(g.test, template, fix.Args(fix.Expr(g.test), value, text))
	return f
}
