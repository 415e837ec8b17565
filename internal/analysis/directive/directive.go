// Package directive reads the comments by which users say that a loss is meant.
package directive

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"unicode"
)

const prefix = "//precisionvet:"

// The verbs of directives.
const (
	Ignore      = "ignore"
	Approximate = "approximate"
)

// Kind is the kind of the findings about directives, which no directive suppresses.
const Kind = "directive"

// A Directive is one comment, which need not be well formed.
type Directive struct {
	*ast.Comment
	Verb   string
	Names  []string // each a "pass" or a "pass/kind"
	Reason string
}

// Parse reads the text of a comment, and reports whether it is a directive.
func Parse(text string) (Directive, bool) {
	rest, ok := strings.CutPrefix(text, prefix)
	if !ok {
		return Directive{}, false
	}
	var d Directive
	d.Verb, d.Reason = cutWord(rest)
	if d.Verb == Ignore {
		var names string
		if names, d.Reason = cutWord(d.Reason); names != "" {
			d.Names = strings.Split(names, ",")
		}
	}
	return d, true
}

func cutWord(text string) (word, rest string) {
	if i := strings.IndexFunc(text, unicode.IsSpace); i >= 0 {
		return text[:i], strings.TrimSpace(text[i:])
	}
	return text, ""
}

// Format spells an ignore directive. The reason stays on its line.
func Format(names []string, reason string) string {
	reason = strings.ToValidUTF8(reason, " ")
	words := strings.FieldsFunc(reason, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\ufeff' })
	return prefix + Ignore + " " + strings.Join(names, ",") + " " + strings.Join(words, " ")
}

// In lists the directives of a file.
func In(file *ast.File) []Directive {
	var all []Directive
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if d, ok := Parse(comment.Text); ok {
				d.Comment = comment
				all = append(all, d)
			}
		}
	}
	return all
}

// Approximated maps each approximate directive of a file to the functions, fields, variables and types that it is on.
func Approximated(info *types.Info, file *ast.File) map[*ast.Comment][]types.Object {
	found := map[*ast.Comment][]types.Object{}
	if !slices.ContainsFunc(In(file), func(d Directive) bool { return d.Verb == Approximate }) {
		return found
	}
	mark := func(names []*ast.Ident, groups ...*ast.CommentGroup) {
		for _, group := range groups {
			if group == nil {
				continue
			}
			for _, comment := range group.List {
				if d, _ := Parse(comment.Text); d.Verb == Approximate {
					for _, name := range names {
						found[comment] = append(found[comment], info.Defs[name])
					}
				}
			}
		}
	}
	for n := range ast.Preorder(file) {
		switch n := n.(type) {
		case *ast.FuncDecl:
			mark([]*ast.Ident{n.Name}, n.Doc)
		case *ast.Field:
			mark(n.Names, n.Doc, n.Comment)
		case *ast.GenDecl:
			for _, spec := range n.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					mark([]*ast.Ident{spec.Name}, n.Doc, spec.Doc, spec.Comment)
				case *ast.ValueSpec:
					if v := info.Defs[spec.Names[0]]; n.Tok == token.VAR && v != nil && v.Parent() == v.Pkg().Scope() {
						mark(spec.Names, n.Doc, spec.Doc, spec.Comment)
					}
				}
			}
		}
	}
	return found
}

// Covers returns the end of the code that a directive on a line of its own stands above:
// a whole declaration, simple statement or element, or the header of a compound statement.
func Covers(lines *token.File, file *ast.File, comment *ast.Comment) (to token.Pos) {
	i, _ := slices.BinarySearchFunc(file.Decls, comment.End(), func(d ast.Decl, pos token.Pos) int { return int(d.End() - pos) })
	if i == len(file.Decls) {
		return token.NoPos
	}
	var next ast.Node
	ast.Inspect(file.Decls[i], func(n ast.Node) bool {
		_, isComment := n.(*ast.CommentGroup)
		if n == nil || next != nil || isComment || n.End() <= comment.End() {
			return false
		}
		if n.Pos() >= comment.End() {
			next = n
		}
		return next == nil
	})
	for {
		switch n := next.(type) {
		case nil:
			return token.NoPos
		case *ast.LabeledStmt:
			next = n.Stmt
			continue
		case *ast.IfStmt:
			to = n.Body.Lbrace
		case *ast.ForStmt:
			to = n.Body.Lbrace
		case *ast.RangeStmt:
			to = n.Body.Lbrace
		case *ast.SwitchStmt:
			to = n.Body.Lbrace
		case *ast.TypeSwitchStmt:
			to = n.Body.Lbrace
		case *ast.CaseClause:
			to = n.Colon
		default:
			to = n.End()
		}
		return throughRawStrings(lines, file.Decls[i], to)
	}
}

// throughRawStrings moves an end past the strings that begin on its line, since no comment can stand inside them.
func throughRawStrings(lines *token.File, decl ast.Decl, end token.Pos) token.Pos {
	for n := range ast.Preorder(decl) {
		if text, ok := n.(*ast.BasicLit); ok && text.End() > end && lines.PositionFor(text.Pos(), false).Line == lines.PositionFor(end, false).Line {
			end = text.End()
		}
	}
	return end
}
