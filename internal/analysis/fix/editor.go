// Package fix builds the edits of suggested fixes.
//
// New code is written as templates: $0 to $9 and $r are operands, @pkg is a
// package, which is imported where need be, and #name is a fresh local name.
package fix

import (
	"bytes"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// An Editor makes the fixes of one pass over one package, and keeps them from colliding.
type Editor struct {
	*syntax.Index
	pass    *analysis.Pass
	sources map[*ast.File]*Source
	helpers map[helperKey]*placed
	host    *Source // where this pass declares helpers
	taken   map[string]bool
	claimed map[string]bool
	needed  map[*ast.ImportSpec]bool
	fresh   map[*ast.BlockStmt]map[string]int
	jumps   map[*ast.BlockStmt]bool
	private map[types.Object]bool
	scopes  map[*types.Scope][]*types.Scope
}

// NewEditor returns an Editor for the files of pass.
func NewEditor(pass *analysis.Pass, index *syntax.Index) *Editor {
	return &Editor{
		Index: index, pass: pass,
		sources: map[*ast.File]*Source{}, helpers: map[helperKey]*placed{}, claimed: map[string]bool{},
		needed: map[*ast.ImportSpec]bool{}, fresh: map[*ast.BlockStmt]map[string]int{}, jumps: map[*ast.BlockStmt]bool{},
		private: map[types.Object]bool{}, scopes: map[*types.Scope][]*types.Scope{},
	}
}

type edit struct {
	source   *Source
	from, to int
	text     string
}

// A Fix is a set of edits under construction.
type Fix struct {
	*Editor
	Title string

	// Lib and From are the packages that @lib and @from stand for. @number is the one with Lib's json.Number.
	Lib, From *types.Package

	shown   bool   // to change no right result
	doubt   string // what the fix may change
	blocked bool   // the code hides a predeclared name that the fix needs
	edits   []edit
	gaps    []gap
	dropped []edit // stretches of source whose references go away
}

// New starts a fix. lib may be nil.
func (e *Editor) New(title string, lib *types.Package) *Fix {
	return &Fix{Editor: e, Title: title, Lib: lib}
}

func (f *Fix) edit(source *Source, from, to int, text string) {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\n", source.newline)
	change := edit{source, from, to, text}
	if string(source.Text[from:to]) != text && !slices.Contains(f.edits, change) {
		f.edits = append(f.edits, change)
	}
}

// Insert puts text at pos.
func (f *Fix) Insert(pos token.Pos, text string) {
	source := f.Source(pos)
	f.edit(source, source.Offset(pos), source.Offset(pos), text)
}

// Replace puts text in the place of a node, whose comments it keeps.
func (f *Fix) Replace(n ast.Node, text string) { f.replace(n.Pos(), n.End(), text) }

func (f *Fix) replace(from, to token.Pos, text string) {
	source := f.Source(from)
	start, end := source.Offset(from), source.Offset(to)
	f.dropped = append(f.dropped, edit{source: source, from: start, to: end})
	f.edit(source, start, end, withComments(text, source.comments(from, to), source.indent(from)))
}

func (s *Source) comments(from, to token.Pos) []string {
	groups := s.Syntax.Comments
	first, _ := slices.BinarySearchFunc(groups, from, func(g *ast.CommentGroup, pos token.Pos) int { return int(g.End() - pos) })
	var texts []string
	for _, group := range groups[first:] {
		if group.Pos() >= to {
			break
		}
		for _, comment := range group.List {
			if from <= comment.Pos() && comment.Pos() < to && !strings.HasPrefix(comment.Text, "/*line ") {
				texts = append(texts, comment.Text)
			}
		}
	}
	return texts
}

// withComments adds comments to text. A line comment stays one where a line may end.
func withComments(text string, comments []string, indent string) string {
	if len(comments) == 0 {
		return text
	}
	opens, closes := strings.HasSuffix(text, "("), strings.HasPrefix(text, ")")
	var b strings.Builder
	for _, comment := range comments {
		line, isLine := strings.CutPrefix(comment, "//")
		switch {
		case isLine && opens:
			b.WriteString(" " + comment + "\n" + indent + "\t")
		case isLine && closes:
			if !strings.Contains(b.String(), "\n") {
				b.WriteString(",")
			}
			b.WriteString(" " + comment + "\n" + indent)
		case isLine:
			b.WriteString(" /*" + strings.ReplaceAll(line, "*/", "* /") + " */")
		case opens:
			b.WriteString(comment + " ")
		default:
			b.WriteString(" " + strings.Join(strings.Fields(comment), " "))
		}
	}
	if closes && !opens {
		return b.String() + text
	}
	return text + b.String()
}

// Delete removes a statement or a comment, and its line if nothing else is on it.
func (f *Fix) Delete(n ast.Node) {
	source := f.Source(n.Pos())
	from, to := source.Offset(n.Pos()), source.Offset(n.End())
	f.dropped = append(f.dropped, edit{source: source, from: from, to: to})
	kept := ""
	if _, isComment := n.(*ast.Comment); !isComment {
		kept = strings.Join(source.comments(n.Pos(), n.End()), "\n"+source.indent(n.Pos()))
	}
	rest := bytes.TrimLeft(source.Text[to:source.lineEnd(to)], " \t;")
	switch {
	case kept != "" && len(rest) > 0:
		kept += "\n" + source.indent(n.Pos())
		to = source.lineEnd(to) - len(rest)
	case kept != "":
	case len(rest) > 0:
		to = source.lineEnd(to) - len(rest)
	case source.StartsLine(n.Pos()):
		from, to = source.lineStart(from), source.nextLine(to)
	default:
		from = len(bytes.TrimRight(source.Text[:from], " \t"))
	}
	f.edit(source, from, to, kept)
}

// Suggestion finishes the fix. Call it once all the fixes of the pass are built.
func (f *Fix) Suggestion() analysis.SuggestedFix {
	f.dropImports()
	suggestion := analysis.SuggestedFix{Message: f.fullTitle()}
	for _, e := range f.edits {
		suggestion.TextEdits = append(suggestion.TextEdits, analysis.TextEdit{
			Pos: e.source.Pos(e.from), End: e.source.Pos(e.to), NewText: []byte(e.text),
		})
	}
	return suggestion
}

// Moved tells the fix that the text of n is written again elsewhere, with its references.
func (f *Fix) Moved(n ast.Node) {
	source := f.Source(n.Pos())
	for inner := range ast.Preorder(n) {
		if id, ok := inner.(*ast.Ident); ok && f.Info.Uses[id] != nil && f.Info.Uses[id].Pkg() != nil {
			if spec := source.spec(f.Info.Uses[id].Pkg().Path()); spec != nil {
				f.needed[spec] = true
			}
		}
	}
}

// Replaces reports whether the fix has put other text in the place of n already.
func (f *Fix) Replaces(n ast.Node) bool {
	source := f.Source(n.Pos())
	return slices.ContainsFunc(f.edits, func(e edit) bool {
		return e.source == source && e.from == source.Offset(n.Pos()) && e.to == source.Offset(n.End())
	})
}

// Overlaps reports whether two of the fix's own edits get in each other's way.
func (f *Fix) Overlaps() bool {
	for i, a := range f.edits {
		for _, b := range f.edits[:i] {
			if a.source == b.source && a.from < b.to && b.from < a.to {
				return true
			}
		}
	}
	return false
}
