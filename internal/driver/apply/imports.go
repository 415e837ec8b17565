package apply

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// dropUnusedImports removes the imports that several fixes have left unused between them, and reports whether there were any.
func dropUnusedImports(problems []finding.Problem, edited finding.Overlay) bool {
	removals := merger{}
	for _, problem := range problems {
		text := edited[problem.File]
		if !problem.UnusedImport || text == nil {
			continue
		}
		fset := token.NewFileSet()
		file, _ := parser.ParseFile(fset, "", text, parser.ImportsOnly)
		offset := fset.File(file.FileStart).Offset
		for _, spec := range file.Imports {
			if at := fset.PositionFor(spec.Pos(), false); at.Line != problem.At.Line || at.Column != problem.At.Column {
				continue
			}
			var removed ast.Node = spec
			if decl := syntax.ImportDecl(file, spec); len(decl.Specs) == 1 {
				removed = decl
			}
			start, end := offset(removed.Pos()), offset(removed.End())
			line, _, _ := bytes.Cut(text[end:], []byte("\n"))
			if before := bytes.TrimRight(text[:start], " \t"); bytes.HasSuffix(before, []byte("\n")) && len(bytes.TrimSpace(line)) == 0 {
				start, end = len(before), end+len(line)+1
			} else if bytes.HasPrefix(line, []byte(";")) {
				end++
			}
			removals.add([]finding.Edit{{File: problem.File, Start: start, End: end}})
		}
	}
	for name := range removals {
		edited[name] = tidy(edited[name], removals.apply(name, edited[name]))
	}
	return len(removals) > 0
}
