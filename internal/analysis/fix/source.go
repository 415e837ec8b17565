package fix

import (
	"bytes"
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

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

// Filename returns the name of a file as the user wrote it. Only cgo's line directives count.
func Filename(fset *token.FileSet, file *ast.File) string {
	return fset.PositionFor(file.Package, syntax.IsCgoOutput(file)).Filename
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
		name := Filename(e.pass.Fset, file)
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
