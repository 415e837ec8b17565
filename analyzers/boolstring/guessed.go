package boolstring

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// guesses finds text that becomes a bool in an any on one path, and stays text in the same place on another.
func guesses(p *report.Pass) {
	for call := range p.Calls(model.ParsesBool) {
		guessByParsing(p, call)
	}
	done := map[ssa.Value]bool{}
	instructions(p, "true", func(instr ssa.Instruction) {
		boxed, ok := instr.(*ssa.MakeInterface)
		if !ok || !syntax.Is(boxed.X.Type(), types.IsBoolean) {
			return
		}
		var text ssa.Value
		var test token.Pos
		if !p.Guarded(boxed.Block(), func(cond flow.Cond) bool {
			found := comparedWith(p, cond, "true", "false")
			if found != nil {
				text, test = found, cond.Value.Pos()
			}
			return found != nil
		}) || done[text] || isLiteralParser(p, text, boxed.Parent()) {
			return
		}
		if kept := keptAsText(p, boxed, text); kept != nil {
			done[text] = true
			if branches := wordBranches(p, test); len(branches) > 0 {
				p.Found(branches[0], "guessed", `the text picks its own type here, so the string "true" becomes the bool true`,
					report.Related{Pos: kept.Pos(), Message: "all other text stays text here"}, dropBranches(p, branches))
			}
		}
	})
}

var (
	numberWords = syntax.NewVocabulary("int integer float number")
	tokenWords  = syntax.NewVocabulary("token literal keyword")
)

// isLiteralParser reports whether fn also reads the text as a number or a quoted string, or takes tokens among which is null.
func isLiteralParser(p *report.Pass, text ssa.Value, fn *ssa.Function) bool {
	return slices.ContainsFunc(p.CallsIn(fn), func(call *flow.Call) bool {
		readsNumber := call.Has(model.Parses) || call.Func != nil && numberWords.In(call.Func.Name())
		return readsNumber && len(call.Args) > 0 && untrimmed(p, call.Operand()) == text || call.Has(model.DecodesText) || call.Func != nil && strings.Contains(call.Func.Name(), "nquote")
	}) || slices.Contains(p.Spelling(`\"`), p.DeclOf(fn)) || tokenWords.In(p.NameOf(fn)) && slices.Contains(p.Spelling("null"), p.DeclOf(fn))
}

// keptAsText returns the instruction that puts the text itself where the bool goes, or nil.
func keptAsText(p *report.Pass, boxed *ssa.MakeInterface, text ssa.Value) ssa.Instruction {
	if isTypedByKey(p, boxed.Block(), text) {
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

// isTypedByKey reports whether something other than the text, such as a schema, leads to block.
func isTypedByKey(p *report.Pass, block *ssa.BasicBlock, text ssa.Value) bool {
	return p.Guarded(block, func(cond flow.Cond) bool {
		if x, y, equal, ok := flow.Equality(cond); ok {
			call, _ := p.CallOf(x)
			// The body of a loop over an iterator begins with a test that is not in the source.
			return equal && cond.Value.Pos().IsValid() && flow.Constant(y) != nil && untrimmed(p, x) != text && (call == nil || call.Builtin() == "")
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
			return cond.True && len(call.Args) > 0 && (call.Func == nil || call.Func.Signature().Recv() == nil || len(call.Args) > 1) &&
				!slices.ContainsFunc(call.Args, func(arg ssa.Value) bool { return untrimmed(p, arg) == text })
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

// wordBranches lists the if statements or the cases, in one list or chain, that test for the words.
func wordBranches(p *report.Pass, test token.Pos) []ast.Node {
	var branches []ast.Node
	var innermost ast.Node
	isBranch := func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.IfStmt:
			return testsWord(p, n.Cond)
		case *ast.CaseClause:
			return len(n.List) > 0 && !slices.ContainsFunc(n.List, func(e ast.Expr) bool { return !testsWord(p, e) })
		}
		return false
	}
	for n := range ast.Preorder(p.Enclosing(test).Node) {
		if isBranch(n) && n.Pos() <= test && test < n.End() {
			innermost = n
		}
	}
	if innermost == nil {
		return nil
	}
	outer := p.Parent(innermost)
	for isBranch(outer) {
		outer = p.Parent(outer)
	}
	ast.Inspect(outer, func(n ast.Node) bool {
		if isBranch(n) {
			branches = append(branches, n)
		}
		return n == outer || isBranch(n)
	})
	return branches
}

func testsWord(p *report.Pass, e ast.Expr) bool {
	if compare, ok := e.(*ast.BinaryExpr); ok && compare.Op == token.NEQ {
		return false
	}
	for n := range ast.Preorder(e) {
		if inner, ok := n.(ast.Expr); ok {
			if value := p.Info.Types[inner].Value; value != nil && value.Kind() == constant.String &&
				slices.Contains([]string{"true", "false"}, strings.ToLower(constant.StringVal(value))) {
				return true
			}
		}
	}
	return false
}

func dropBranches(p *report.Pass, branches []ast.Node) *fix.Fix {
	f := p.Edit.New("Keep the text as text", nil)
	f.Review = true
	if clause, ok := branches[0].(*ast.CaseClause); ok {
		body := p.Parent(clause).(*ast.BlockStmt)
		rest := slices.DeleteFunc(slices.Clone(body.List), func(s ast.Stmt) bool { return slices.Contains(branches, ast.Node(s)) })
		whole := p.Parent(body).(*ast.SwitchStmt)
		switch {
		case len(rest) == 0 && whole.Init == nil:
			f.Unwrap(whole, nil)
		case len(rest) == 1 && rest[0].(*ast.CaseClause).List == nil && whole.Init == nil:
			f.Unwrap(whole, rest[0].(*ast.CaseClause).Body)
		default:
			for _, branch := range branches {
				f.Delete(branch)
			}
		}
		return f
	}
	for _, branch := range branches {
		first := branch.(*ast.IfStmt)
		if slices.Contains(branches, p.Parent(first)) {
			continue
		}
		rest := first.Else
		for slices.Contains(branches, ast.Node(rest)) {
			rest = rest.(*ast.IfStmt).Else
		}
		var kept []ast.Stmt
		if block, ok := rest.(*ast.BlockStmt); ok {
			kept = block.List
		} else if rest != nil {
			kept = []ast.Stmt{rest}
		}
		if first.Init != nil && len(kept) > 0 {
			kept = append([]ast.Stmt{first.Init}, kept...)
		}
		f.Unwrap(first, kept)
	}
	return f
}

func guessByParsing(p *report.Pass, call *flow.Call) {
	expr, args := p.Operands(call)
	value, failure, text := call.Result(0), call.Result(1), untrimmed(p, call.Args[0])
	if args == nil || value == nil || failure == nil {
		return
	}
	var kept ssa.Instruction
	var test *ast.BinaryExpr
	for _, user := range *value.Referrers() {
		boxed, ok := user.(*ssa.MakeInterface)
		if !ok || p.Guarded(boxed.Block(), func(cond flow.Cond) bool {
			x, y, equal, _ := flow.Equality(cond)
			return equal && (untrimmed(p, x) == text || untrimmed(p, y) == text)
		}) {
			continue
		}
		if kept = keptAsText(p, boxed, text); kept != nil && p.Guarded(boxed.Block(), func(cond flow.Cond) bool {
			x, _, equal, _ := flow.Equality(cond)
			if x == failure && equal {
				test, _ = p.At(cond.Value.Pos()).(*ast.BinaryExpr)
			}
			return x == failure && equal
		}) && test != nil && !failsWithError(p, call, kept) {
			break
		}
		kept = nil
	}
	assign, _ := p.Parent(expr).(*ast.AssignStmt)
	if kept == nil || assign == nil {
		return
	}
	f := p.Edit.New(`Accept only "true" and "false"`, nil)
	f.Review = true
	spelled := args[0]
	if !f.IsStable(spelled.Expr) {
		if inner, ok := spelled.Expr.(*ast.CallExpr); ok && len(inner.Args) == 1 && f.IsStable(inner.Args[0]) && syntax.Is(p.Info.TypeOf(inner.Args[0]), types.IsString) {
			spelled = fix.Expr(inner.Args[0])
		} else {
			return
		}
	}
	template := "$0 && @strconv.FormatBool($1) == $2"
	if test.Op == token.NEQ {
		template = f.Disjunction(test, "$0 || @strconv.FormatBool($1) != $2")
	}
	f.Rewrite(test, template, fix.Args(fix.Expr(test), fix.Expr(assign.Lhs[0]), spelled))
	p.Found(expr, "parsed", `ParseBool picks the type of the text, so the string "T" becomes the bool true, and "F" false`,
		report.Related{Pos: kept.Pos(), Message: "all other text stays text here"}, f)
}

// failsWithError reports whether the text is kept only on paths that never try it as a bool.
func failsWithError(p *report.Pass, call *flow.Call, kept ssa.Instruction) bool {
	if ret, ok := kept.(*ssa.Return); ok && slices.Contains(ret.Results, call.Result(1)) {
		return true
	}
	return !p.MayFollow(call.Instr, kept) && !p.Precedes(kept, call.Instr)
}
