package boolstring

// ParseBool picks the type of a text, and takes "1" and "F" for bools too. The fix accepts only the two words.
//
//	if b, err := strconv.ParseBool(cell); err == nil { // gains && strconv.FormatBool(b) == cell
//		return b
//	}
//	return cell

import (
	"go/ast"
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

var parsedKind = &evidence.Kind{Name: "parsed", Standing: evidence.StrictOnly}

func parsedGuesses(p *report.Pass) {
	for call := range p.Calls(model.ParsesBool) {
		if call.Result(0) == nil || call.Result(1) == nil || p.Syntax(call) == nil {
			continue
		}
		for _, user := range *call.Result(0).Referrers() {
			if boxed, ok := user.(*ssa.MakeInterface); ok {
				considerParsed(p, call, boxed, keptAsText(p, boxed, untrimmed(p, call.Args[0])))
			}
		}
		if merge, at := respelled(p, call); merge != nil {
			considerParsed(p, call, at, merge)
		}
	}
}

// respelled finds where the text is replaced by the bool's own spelling, and the call that spells it.
func respelled(p *report.Pass, parse *flow.Call) (merge, at ssa.Instruction) {
	uses := p.Trace(parse.Result(0), flow.Query{Local: true})
	for _, user := range p.Users(parse.Args[0]) {
		phi, ok := user.(*ssa.Phi)
		if !ok {
			continue
		}
		for _, edge := range phi.Edges {
			if printer, _ := p.CallOf(edge); printer != nil && slices.ContainsFunc(uses, func(use flow.Use) bool { return use.Call == printer }) {
				return phi, printer.Instr
			}
		}
	}
	return nil, nil
}

func considerParsed(p *report.Pass, call *flow.Call, boxed, kept ssa.Instruction) {
	text := untrimmed(p, call.Args[0])
	checksSpelling := func(cond flow.Cond) bool {
		x, y, equal, _ := flow.Equality(cond)
		return equal && (untrimmed(p, x) == text || untrimmed(p, y) == text)
	}
	var test *ast.BinaryExpr
	hasParsed := func(cond flow.Cond) bool {
		x, _, equal, _ := flow.Equality(cond)
		if x != call.Result(1) || !equal {
			return false
		}
		test, _ = p.At(cond.Value.Pos()).(*ast.BinaryExpr)
		return true
	}
	if kept == nil || p.Guarded(boxed.Block(), checksSpelling) || !p.Guarded(boxed.Block(), hasParsed) || failsWithError(p, call, kept) {
		return
	}
	p.Consider(report.Candidate{
		Kind: parsedKind, Loss: lossAt(p.Syntax(call), call.Instr, `the string "T" becomes the bool true, and "F" false`),
		What:  "ParseBool picks the type of the text",
		Way:   []report.Place{{Pos: kept.Pos(), Message: "all other text stays text here"}},
		Fixes: report.One(func() *fix.Fix { return acceptOnlyWords(p, call, test) }),
	})
}

// failsWithError reports whether the text is kept only on paths that never try it as a bool.
func failsWithError(p *report.Pass, call *flow.Call, kept ssa.Instruction) bool {
	if ret, ok := kept.(*ssa.Return); ok && slices.Contains(ret.Results, call.Result(1)) {
		return true
	}
	return !p.MayFollow(call.Instr, kept) && !p.Precedes(kept, call.Instr)
}

// acceptOnlyWords adds to the test of ParseBool's error.
func acceptOnlyWords(p *report.Pass, call *flow.Call, test *ast.BinaryExpr) *fix.Fix {
	expr, args := p.Operands(call)
	assign, _ := p.Parent(expr).(*ast.AssignStmt)
	if args == nil || assign == nil || test == nil {
		return nil
	}
	f := p.Edit.New(`Accept only "true" and "false"`, nil)
	f.Doubt(`"1", "t" and "TRUE" stay text`)
	text := args[0]
	if inner, ok := text.Expr.(*ast.CallExpr); ok && !f.IsStable(inner) && len(inner.Args) == 1 && syntax.Is(p.Info.TypeOf(inner.Args[0]), types.IsString) {
		// The text is trimmed or the like, and must not be again.
		text = fix.Expr(inner.Args[0])
	}
	if !f.IsStable(text.Expr) {
		if !f.CanHoist(args[0].Expr) {
			return nil
		}
		text = f.Hoist(args[0], "text")
		f.Substitute(args[0].Expr, text.Text)
	}
	template := "$0 && @strconv.FormatBool($1) == $2"
	if test.Op == token.NEQ {
		template = f.Disjunction(test, "$0 || @strconv.FormatBool($1) != $2")
	}
	f.Rewrite(test, template, fix.Args(fix.Expr(test), fix.Expr(assign.Lhs[0]), text))
	return f
}
