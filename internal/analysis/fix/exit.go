package fix

// A refusal adds an exit to a function. This file keeps that exit from harming
// the code round it: it leaves no lock held, and replaces no error.

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// siblings returns the list of statements that n stands in, or nil.
func (e *Editor) siblings(n ast.Node) []ast.Stmt {
	var list []ast.Stmt
	switch parent := e.Parent(n).(type) {
	case *ast.BlockStmt:
		list = parent.List
	case *ast.CaseClause:
		list = parent.Body
	case *ast.CommClause:
		list = parent.Body
	}
	switch n.(type) {
	case *ast.CaseClause, *ast.CommClause:
		return nil
	}
	return list
}

// placeIn returns the index of the first statement of a list that starts at pos or later.
func placeIn(list []ast.Stmt, pos token.Pos) int {
	i, _ := slices.BinarySearchFunc(list, pos, func(s ast.Stmt, pos token.Pos) int { return int(s.Pos() - pos) })
	return i
}

// lookAhead is the most statements after an exit that are searched, so that many fixes in one function stay cheap.
const lookAhead = 100

// following lists the statements that come after n on the way to the end of its function, and reports whether a loop is among those round it.
func (e *Editor) following(n ast.Node) (later []ast.Stmt, inLoop bool) {
	for ; n != nil; n = e.Parent(n) {
		switch n.(type) {
		case *ast.FuncLit:
			return later, inLoop
		case *ast.ForStmt, *ast.RangeStmt:
			inLoop = true
		case *ast.ReturnStmt:
			return later, inLoop
		}
		list := e.siblings(n)
		for _, statement := range list[placeIn(list, n.End()):] {
			later = append(later, statement)
			if _, returns := statement.(*ast.ReturnStmt); returns || len(later) == lookAhead {
				return later, inLoop
			}
		}
	}
	return later, inLoop
}

// skipsWork reports whether an exit at pos, at either end of a statement, keeps anything from happening that would be seen outside.
func (e *Editor) skipsWork(statement ast.Stmt, pos token.Pos) bool {
	later, inLoop := e.following(statement)
	return inLoop || slices.ContainsFunc(later, e.isWork) || pos == statement.Pos() && e.hasBody(statement) && e.isWork(statement)
}

func (e *Editor) hasBody(statement ast.Stmt) bool {
	switch statement.(type) {
	case *ast.IfStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.ForStmt, *ast.RangeStmt:
		return true
	}
	return false
}

func (e *Editor) isWork(statement ast.Stmt) bool {
	for n := range ast.Preorder(statement) {
		switch n := n.(type) {
		case *ast.SendStmt:
			return true
		case *ast.IncDecStmt:
			return !e.isLocal(n.X)
		case *ast.AssignStmt:
			if slices.ContainsFunc(n.Lhs, func(target ast.Expr) bool { return !e.isLocal(target) }) {
				return true
			}
		}
		if e.hasEffect(n) && !e.onlyMakesValue(n) {
			return true
		}
	}
	return false
}

func (e *Editor) isLocal(target ast.Expr) bool {
	name, ok := target.(*ast.Ident)
	if !ok {
		return false
	}
	v := e.Info.ObjectOf(name)
	return v == nil || v.Parent() != e.pass.Pkg.Scope()
}

// onlyMakesValue reports whether n calls a library function that is known to do no more than compute its result.
func (e *Editor) onlyMakesValue(n ast.Node) bool {
	call, ok := n.(*ast.CallExpr)
	if !ok {
		return false
	}
	fn, ok := e.Info.Uses[syntax.Name(call.Fun)].(*types.Func)
	if !ok {
		return false
	}
	row := model.Lookup(fn)
	makesError := row.Has(model.Logs) && fn.Signature().Results().Len() == 1 && syntax.IsError(fn.Signature().Results().At(0).Type())
	return makesError || row.Has(model.Parses|model.Keeps|model.Inspects)
}

// earliest moves a check of operand up past the plain statements before its own, if work follows.
// One of them may begin what that work ends, and the refusal then comes before either.
func (e *Editor) earliest(statement ast.Stmt, operand ast.Expr) ast.Stmt {
	if !e.skipsWork(statement, statement.Pos()) {
		return statement
	}
	list := e.siblings(statement)
	first := statement
	for i := placeIn(list, statement.Pos()) - 1; i >= 0 && e.MeansTheSame(operand, list[i].Pos()); i-- {
		switch earlier := list[i].(type) {
		case *ast.ExprStmt, *ast.IncDecStmt, *ast.SendStmt:
			first = earlier
		case *ast.AssignStmt:
			if e.isWork(earlier) {
				first = earlier
			}
		default:
			return first
		}
	}
	return first
}

// These methods give back what has been taken, and take it.
var (
	releasing = []string{"Unlock", "RUnlock", "Close", "Done", "Release", "Stop", "End"}
	acquiring = []string{"Lock", "RLock", "Add", "Acquire", "Start", "Begin"}
)

// releases lists the calls that an exit at pos, which is at n, must make in place of the code that follows.
func (f *Fix) releases(n ast.Node, pos token.Pos) (calls []string) {
	later, _ := f.following(n)
	if statement, ok := n.(ast.Stmt); ok && pos == n.Pos() {
		later = append([]ast.Stmt{statement}, later...)
	}
	settled := map[string]bool{} // by what is released
	for _, statement := range later {
		ast.Inspect(statement, func(inner ast.Node) bool {
			if held, name := f.heldBy(inner); held != nil && !settled[f.Text(held)] {
				releases := slices.Contains(releasing, name) || name == ""
				settled[f.Text(held)] = releases || slices.Contains(acquiring, name)
				if releases && f.IsVisible(held, pos) && !f.isDeferred(inner, pos) {
					calls = append(calls, f.asStatement(inner))
				}
			}
			_, isClosure := inner.(*ast.FuncLit)
			return !isClosure
		})
	}
	return calls
}

// heldBy returns the receiver and the name of a method that n calls. For a receive from
// a semaphore or a call to a local function that takes and gives nothing, the name is "".
func (e *Editor) heldBy(n ast.Node) (held ast.Expr, name string) {
	switch n := n.(type) {
	case *ast.ExprStmt:
		if receive, ok := n.X.(*ast.UnaryExpr); ok && e.IsStable(receive.X) && e.isSentTo(receive.X) {
			return receive.X, ""
		}
	case *ast.CallExpr:
		if method, ok := n.Fun.(*ast.SelectorExpr); ok && e.Info.Selections[method] != nil && e.IsStable(method.X) {
			if len(n.Args) == 0 || slices.Contains(acquiring, method.Sel.Name) {
				return method.X, method.Sel.Name
			}
		}
		if function, ok := n.Fun.(*ast.Ident); ok && model.Is(e.Info.TypeOf(function), "context", "CancelFunc") {
			return function, ""
		}
	}
	return nil, ""
}

// earlierInFunction reports whether match accepts a node before pos in the function round n.
func (e *Editor) earlierInFunction(n ast.Node, pos token.Pos, match func(ast.Node) bool) bool {
	_, _, body := e.Function(n)
	for earlier := range ast.Preorder(body) {
		if earlier.Pos() >= pos {
			break
		}
		if match(earlier) {
			return true
		}
	}
	return false
}

func (e *Editor) isSentTo(channel ast.Expr) bool {
	return e.earlierInFunction(channel, channel.Pos(), func(n ast.Node) bool {
		send, ok := n.(*ast.SendStmt)
		return ok && e.Text(send.Chan) == e.Text(channel)
	})
}

func (e *Editor) isDeferred(call ast.Node, pos token.Pos) bool {
	return e.earlierInFunction(call, pos, func(n ast.Node) bool {
		deferred, ok := n.(*ast.DeferStmt)
		return ok && e.Text(deferred.Call) == e.Text(call)
	})
}

// IsVisible reports whether each variable in some code is the same one at pos.
func (e *Editor) IsVisible(code ast.Node, pos token.Pos) bool {
	for n := range ast.Preorder(code) {
		name, _ := n.(*ast.Ident)
		if v, ok := e.Info.Uses[name].(*types.Var); ok && !v.IsField() && e.lookup(pos, name.Name) != v {
			return false
		}
	}
	return true
}

func (e *Editor) asStatement(release ast.Node) string {
	if call, ok := release.(*ast.CallExpr); ok && syntax.IsError(e.Info.TypeOf(call)) {
		return "_ = " + e.Text(call)
	}
	return e.Text(release)
}

// pendingError names the error that is set before pos and not yet looked at, or returns "".
func (e *Editor) pendingError(statement ast.Stmt, pos token.Pos) string {
	list := e.siblings(statement)
	for _, earlier := range slices.Backward(list[:placeIn(list, pos)]) {
		assign, isAssignment := earlier.(*ast.AssignStmt)
		if !isAssignment && e.hasBody(earlier) {
			return ""
		}
		if !isAssignment {
			continue
		}
		last, isName := assign.Lhs[len(assign.Lhs)-1].(*ast.Ident)
		if isName && last.Name != "_" && syntax.IsError(e.Info.TypeOf(last)) {
			return last.Name
		}
	}
	return ""
}

// unlessFailed makes the header of an if statement hold only while an error is nil.
func unlessFailed(err, header string) string {
	start := strings.LastIndex(header, "; ")
	if start >= 0 {
		start += len("; ")
	}
	setup, condition := header[:max(start, 0)], header[max(start, 0):]
	if strings.Contains(condition, "||") {
		condition = "(" + condition + ")"
	}
	return setup + err + " == nil && " + condition
}
