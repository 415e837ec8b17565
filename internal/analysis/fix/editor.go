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
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// ReviewSuffix ends the title of a fix that needs review. The analysis API has no other place to say so.
const ReviewSuffix = " (needs review)"

// NeedsReview reports whether the fix with this title needs review.
func NeedsReview(title string) bool { return strings.HasSuffix(title, ReviewSuffix) }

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

// A Source is a file as the user wrote it.
type Source struct {
	Syntax *ast.File
	Text   []byte

	fset    *token.FileSet
	file    *token.File // of Text; under cgo it is not that of Syntax
	newline string
	uses    map[*types.Package][]token.Pos
	claimed map[string]string // the paths that fixes import, by name
}

// Source returns the file that holds pos. It panics if the file cannot be read.
func (e *Editor) Source(pos token.Pos) *Source {
	file := e.pass.Files[slices.IndexFunc(e.pass.Files, func(f *ast.File) bool { return f.FileStart <= pos && pos <= f.FileEnd })]
	if source := e.sources[file]; source != nil {
		return source
	}
	source := &Source{Syntax: file, fset: e.pass.Fset, file: e.pass.Fset.File(file.FileStart), newline: "\n"}
	var err error
	if syntax.IsCgoOutput(file) {
		name := e.pass.Fset.Position(file.Package).Filename
		if source.Text, err = e.pass.ReadFile(name); err != nil {
			// The stock drivers let a pass read only cgo's output.
			source.Text, err = os.ReadFile(name)
		}
		source.file = e.pass.Fset.AddFile(name, -1, len(source.Text))
		source.file.SetLinesForContent(source.Text)
	} else {
		source.Text, err = e.pass.ReadFile(source.file.Name())
	}
	if err != nil {
		panic(err)
	}
	if line, _, _ := bytes.Cut(source.Text, []byte("\n")); bytes.HasSuffix(line, []byte("\r")) {
		source.newline = "\r\n"
	}
	e.sources[file] = source
	return source
}

// Offset returns the place in Text of a position in Syntax.
func (s *Source) Offset(pos token.Pos) int {
	if pos >= token.Pos(s.file.Base()) {
		return s.file.Offset(pos)
	}
	place := s.fset.Position(pos)
	return min(s.file.Offset(s.file.LineStart(min(place.Line, s.file.LineCount())))+place.Column-1, len(s.Text))
}

// Pos returns the position of an offset in Text.
func (s *Source) Pos(offset int) token.Pos { return s.file.Pos(offset) }

// Line returns the number of the line that holds pos, whatever line directives say.
func (s *Source) Line(pos token.Pos) int { return s.file.PositionFor(s.Pos(s.Offset(pos)), false).Line }

func (s *Source) slice(from, to token.Pos) string { return string(s.Text[s.Offset(from):s.Offset(to)]) }

func (s *Source) lineStart(offset int) int { return bytes.LastIndexByte(s.Text[:offset], '\n') + 1 }

// lineEnd returns the offset of the line break after offset, or of the end of the text.
func (s *Source) lineEnd(offset int) int {
	line, _, _ := bytes.Cut(s.Text[offset:], []byte("\n"))
	return offset + len(bytes.TrimSuffix(line, []byte("\r")))
}

// nextLine returns the offset after the line that holds offset.
func (s *Source) nextLine(offset int) int {
	line, _, _ := bytes.Cut(s.Text[offset:], []byte("\n"))
	return min(offset+len(line)+1, len(s.Text))
}

// StartsLine reports whether only white space precedes pos on its line.
func (s *Source) StartsLine(pos token.Pos) bool {
	offset := s.Offset(pos)
	return len(bytes.Trim(s.Text[s.lineStart(offset):offset], " \t\ufeff")) == 0
}

func (s *Source) indent(pos token.Pos) string {
	line := s.Text[s.lineStart(s.Offset(pos)):]
	return string(line[:len(line)-len(bytes.TrimLeft(line, " \t"))])
}

// Text returns the source of a node.
func (e *Editor) Text(n ast.Node) string { return e.Source(n.Pos()).slice(n.Pos(), n.End()) }

type edit struct {
	source   *Source
	from, to int
	text     string
}

// A Fix is a set of edits under construction.
type Fix struct {
	*Editor
	Title  string
	Review bool

	// Shown means that the fix is known to change no right result. Without it a fix needs review.
	Shown bool

	// Lib and From are the packages that @lib and @from stand for.
	Lib, From *types.Package

	edits   []edit
	gaps    []gap
	dropped []edit // stretches of source whose references go away
}

// IsSafe reports whether the fix can be applied without review.
func (f *Fix) IsSafe() bool { return f.Shown && !f.Review }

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
	suggestion := analysis.SuggestedFix{Message: f.Title}
	if !f.IsSafe() {
		suggestion.Message += ReviewSuffix
	}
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
