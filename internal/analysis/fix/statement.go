package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// IsStable reports whether e can be evaluated again, or earlier, to the same effect.
func (e *Editor) IsStable(expr ast.Expr) bool {
	for n := range ast.Preorder(expr) {
		if e.hasEffect(n) {
			return false
		}
	}
	return true
}

func (e *Editor) hasEffect(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.CallExpr:
		builtin, _ := e.Info.Uses[syntax.Name(n.Fun)].(*types.Builtin)
		return !e.Info.Types[n.Fun].IsType() && (builtin == nil || builtin.Name() != "len")
	case *ast.UnaryExpr:
		return n.Op == token.ARROW
	}
	return false
}

// Statement returns the statement that evaluates n each time it runs, if new statements
// can go before it and see the same names. Otherwise it returns nil.
func (e *Editor) Statement(n ast.Node) ast.Stmt {
	for child := n; ; {
		switch parent := e.Parent(child).(type) {
		case nil, *ast.FuncLit, *ast.LabeledStmt:
			return nil
		case *ast.BlockStmt:
			if _, clause := child.(*ast.CaseClause); !clause {
				return child.(ast.Stmt)
			}
		case *ast.CaseClause:
			statement, _ := child.(ast.Stmt)
			return statement
		case *ast.CommClause:
			if child == parent.Comm {
				return nil
			}
			return child.(ast.Stmt)
		case *ast.BinaryExpr:
			if child == parent.Y && (parent.Op == token.LAND || parent.Op == token.LOR) {
				return nil
			}
		case *ast.IfStmt:
			if child == parent.Else || child == parent.Cond && parent.Init != nil {
				return nil
			}
		case *ast.SwitchStmt:
			if child == parent.Tag && parent.Init != nil {
				return nil
			}
		case *ast.TypeSwitchStmt:
			if child == parent.Assign && parent.Init != nil {
				return nil
			}
		case *ast.ForStmt:
			if child != parent.Init {
				return nil
			}
		case *ast.AssignStmt:
			if isCgoArgument(parent.Lhs[0]) {
				return nil
			}
		case *ast.ValueSpec:
			if isCgoArgument(parent.Names[0]) {
				return nil
			}
		case *ast.GenDecl:
			if child != parent.Specs[0] {
				return nil
			}
		}
		child = e.Parent(child)
	}
}

// isCgoArgument reports whether cgo declares a name for the argument of a call. The user's file has no such statement.
func isCgoArgument(declared ast.Expr) bool {
	name, ok := declared.(*ast.Ident)
	return ok && strings.HasPrefix(name.Name, "_cgo")
}

// effectBefore reports whether a statement has a call that ends before pos.
func (e *Editor) effectBefore(statement ast.Node, pos token.Pos) bool {
	found := false
	ast.Inspect(statement, func(n ast.Node) bool {
		if n == nil || found || n.Pos() >= pos {
			return false
		}
		found = n.End() <= pos && e.hasEffect(n)
		_, closure := n.(*ast.FuncLit)
		return !closure
	})
	return found
}

// canCheckEarly reports whether operand has the same value before its statement as within it.
func (e *Editor) canCheckEarly(statement ast.Stmt, operand ast.Expr) bool {
	if !e.IsStable(operand) {
		return false
	}
	// A call can change a plain local number only through a closure or a pointer.
	if id, ok := ast.Unparen(operand).(*ast.Ident); ok && syntax.Is(e.Info.TypeOf(id), types.IsNumeric|types.IsString) {
		if e.isPrivate(e.Info.Uses[id]) {
			return true
		}
	}
	return e.Info.Types[operand].Value != nil || !e.effectBefore(statement, operand.Pos())
}

// isPrivate reports whether v is a local variable that no closure or pointer writes.
func (e *Editor) isPrivate(v types.Object) bool {
	if _, known := e.private[v]; !known {
		e.private[v] = v.Parent() != v.Pkg().Scope() && !slices.ContainsFunc(e.Uses(v), func(use *ast.Ident) bool {
			_, pointer := e.Parent(use).(*ast.UnaryExpr)
			return e.IsWritten(use) && (pointer || syntax.Ancestor[*ast.FuncLit](e.Index, use) != nil)
		})
	}
	return e.private[v]
}

// canHoist reports whether operand can move into a variable declared before its statement.
func (e *Editor) canHoist(statement ast.Stmt, operand ast.Expr) bool {
	return !e.effectBefore(statement, operand.Pos()) && e.canDeclareBefore(statement)
}

// maxMoved is the most calls that leave their statement for the sake of a later operand.
const maxMoved = 3

// callsBefore lists the calls that a statement makes before it gets to operand, if all can move into variables ahead of it.
func (e *Editor) callsBefore(statement ast.Stmt, operand ast.Expr) (calls []ast.Expr) {
	canMove := e.canDeclareBefore(statement)
	ast.Inspect(statement, func(n ast.Node) bool {
		if _, isClosure := n.(*ast.FuncLit); n == nil || isClosure || n.Pos() >= operand.Pos() {
			return false
		}
		if n.End() > operand.Pos() || !e.hasEffect(n) {
			return true
		}
		call := n.(ast.Expr)
		_, isTuple := e.Info.TypeOf(call).(*types.Tuple)
		// A constant, such as min(1, 2), would get its default type.
		canMove = canMove && !isTuple && e.Info.Types[call].Value == nil && e.Statement(call) == statement
		calls = append(calls, call)
		return false
	})
	if !canMove || len(calls) > maxMoved {
		return nil
	}
	return calls
}

// canDeclareBefore is false in a function with a goto, which may not jump over a declaration.
func (e *Editor) canDeclareBefore(statement ast.Stmt) bool {
	_, _, body := e.Function(statement)
	if _, known := e.jumps[body]; !known {
		e.jumps[body] = false
		for n := range ast.Preorder(body) {
			if branch, ok := n.(*ast.BranchStmt); ok && branch.Tok == token.GOTO {
				e.jumps[body] = true
			}
		}
	}
	return !e.jumps[body]
}

// Before puts statements ahead of one that is in a list, and of the comment above it.
func (f *Fix) Before(statement ast.Stmt, lines ...string) {
	source, pos := f.Source(statement.Pos()), statement.Pos()
	if !source.StartsLine(pos) {
		f.Insert(pos, strings.Join(lines, "\n"+source.indent(pos)+"\t")+"\n"+source.indent(pos)+"\t")
		return
	}
	groups := source.Syntax.Comments
	if i, _ := slices.BinarySearchFunc(groups, pos, func(g *ast.CommentGroup, pos token.Pos) int { return int(g.Pos() - pos) }); i > 0 {
		if above := groups[i-1]; source.Line(above.End()) == source.Line(pos)-1 && source.StartsLine(above.Pos()) &&
			!strings.HasPrefix(above.List[0].Text, "//line ") {
			pos = above.Pos()
		}
	}
	start, indent := source.lineStart(source.Offset(pos)), source.indent(statement.Pos())
	f.edit(source, start, start, indent+strings.Join(lines, "\n"+indent)+"\n")
}

// After puts statements behind one that is in a list, and behind the comment on its line.
func (f *Fix) After(statement ast.Stmt, lines ...string) {
	source := f.Source(statement.Pos())
	end, separator := source.Offset(statement.End()), "\n"+source.indent(statement.Pos())
	if rest := strings.TrimSpace(string(source.Text[end:source.lineEnd(end)])); rest == "" || strings.HasPrefix(rest, "//") {
		end = source.lineEnd(end)
	}
	f.edit(source, end, end, separator+strings.Join(lines, separator))
}

// InList reports whether a statement stands in a block or a case, with a label or without.
func (e *Editor) InList(statement ast.Stmt) bool {
	if labeled, ok := e.Parent(statement).(*ast.LabeledStmt); ok {
		return e.InList(labeled)
	}
	return e.Statement(statement) == statement
}

// Declare returns a name for a new variable at a statement, which hides nothing and which nothing later declares again.
func (f *Fix) Declare(statement ast.Stmt, name string) string {
	scope := f.innermost(statement.Pos())
	if own := f.Info.Scopes[statement]; own != nil {
		scope = own.Parent()
	}
	_, _, body := f.Function(statement)
	if f.fresh[body] == nil {
		f.fresh[body] = map[string]int{}
	}
	// Numbers run on within a function, so that the fixes in it never share a name.
	for {
		f.fresh[body][name]++
		fresh := name
		if n := f.fresh[body][name]; n > 1 {
			fresh += strconv.Itoa(n)
		}
		if f.lookup(statement.Pos(), fresh) == nil && scope.Lookup(fresh) == nil {
			return fresh
		}
	}
}

// Append adds items to a list of arguments or elements, after its last one and laid out like it.
func (f *Fix) Append(last ast.Node, items ...string) {
	source := f.Source(last.Pos())
	end := source.Offset(last.End())
	rest, _, _ := strings.Cut(string(source.Text[end:source.lineEnd(end)]), "//")
	if !source.StartsLine(last.Pos()) || strings.TrimSpace(rest) != "," {
		f.Insert(last.End(), ", "+strings.Join(items, ", "))
		return
	}
	line := "\n" + source.indent(last.Pos())
	f.edit(source, source.lineEnd(end), source.lineEnd(end), line+strings.Join(items, ","+line)+",")
}

// Unwrap replaces a compound statement by some of the statements in it. Variables
// that only the dropped code used are kept in use by a blank assignment.
func (f *Fix) Unwrap(statement ast.Stmt, kept []ast.Stmt) {
	source := f.Source(statement.Pos())
	indent := source.indent(statement.Pos())
	var lines []string
	for i, each := range kept {
		f.Moved(each)
		text := f.Text(each)
		if i > 0 && f.Parent(kept[i-1]) == f.Parent(each) {
			lines = append(lines, source.comments(kept[i-1].End(), each.Pos())...)
		}
		if !strings.Contains(text, "`") {
			text = strings.ReplaceAll(text, "\n"+source.indent(each.Pos()), "\n"+indent)
		}
		lines = append(lines, text)
	}
	for n := range ast.Preorder(statement) {
		id, _ := n.(*ast.Ident)
		if v, ok := f.Info.Uses[id].(*types.Var); ok && v.Kind() == types.LocalVar && v.Pos() < statement.Pos() && !slices.Contains(lines, "_ = "+id.Name) &&
			!slices.ContainsFunc(f.Uses(v), func(use *ast.Ident) bool {
				return !within(use, statement) || slices.ContainsFunc(kept, func(each ast.Stmt) bool { return within(use, each) })
			}) {
			lines = append([]string{"_ = " + id.Name}, lines...)
		}
	}
	switch outer, chained := f.Parent(statement).(*ast.IfStmt); {
	case chained && len(lines) == 0:
		f.replace(outer.Body.End(), statement.End(), "")
	case chained:
		f.Substitute(statement, "{\n"+indent+"\t"+strings.Join(lines, "\n"+indent+"\t")+"\n"+indent+"}")
	case len(lines) == 0:
		f.Delete(statement)
	default:
		f.dropped = append(f.dropped, edit{source: source, from: source.Offset(statement.Pos()), to: source.Offset(statement.End())})
		f.Substitute(statement, strings.Join(lines, "\n"+indent))
	}
}

func within(inner, outer ast.Node) bool {
	return outer.Pos() <= inner.Pos() && inner.End() <= outer.End()
}
