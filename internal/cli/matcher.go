package cli

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// A matcher recognizes the findings of a baseline in the code as it is now.
type matcher struct {
	*baseline
	then, now snapshot
	oldLines  map[string]map[int]int // for each file, the earlier number of each line that has not changed
}

// A snapshot is the code at one time.
type snapshot struct {
	overlay finding.Overlay
	parsed  map[string]parsedFile
}

type parsedFile struct {
	text   []byte
	syntax *ast.File
}

func newMatcher(b *baseline, overlay finding.Overlay) *matcher {
	return &matcher{
		baseline: b, oldLines: map[string]map[int]int{},
		then: snapshot{b.Overlay, map[string]parsedFile{}}, now: snapshot{overlay, map[string]parsedFile{}},
	}
}

// A linePlace recognizes a finding whose line is as it was.
type linePlace struct {
	file, rule   string
	line, column int
}

// A codePlace recognizes a finding whose line was edited, or whose function has moved within its package.
type codePlace struct{ dir, function, rule, expression string }

// keepNew returns the current findings that are none of the old. Each old one stands for at most one.
func (m *matcher) keepNew(current, old []finding.Finding) []finding.Finding {
	unmatched := map[linePlace][]finding.Finding{}
	for _, f := range old {
		// The overlay cannot take back what git does not track, such as the files of a submodule.
		if m.Had(f.File) {
			place := linePlace{f.File, f.Rule(), f.Start.Line, f.Start.Column}
			unmatched[place] = append(unmatched[place], f)
		}
	}
	current = slices.DeleteFunc(current, func(f finding.Finding) bool {
		oldName := m.OldName(f.File)
		if m.unbuilt[filepath.Dir(oldName)] {
			return !m.touchesChangedLine(f)
		}
		place := linePlace{oldName, f.Rule(), m.oldLine(f.File, f.Start.Line), f.Start.Column}
		if len(unmatched[place]) == 0 {
			return false
		}
		unmatched[place] = unmatched[place][1:]
		return true
	})

	spare := map[codePlace]int{}
	for _, findings := range unmatched {
		for _, f := range findings {
			spare[m.then.codePlace(f, f.File)]++
		}
	}
	return slices.DeleteFunc(current, func(f finding.Finding) bool {
		place := m.now.codePlace(f, m.OldName(f.File))
		spare[place]--
		return spare[place] >= 0
	})
}

func (m *matcher) touchesChangedLine(f finding.Finding) bool {
	for line := f.Start.Line; line <= f.End.Line; line++ {
		if m.oldLine(f.File, line) == 0 {
			return true
		}
	}
	return false
}

// oldLine returns the number that a line had, or 0 if it is new or changed.
func (m *matcher) oldLine(name string, line int) int {
	oldName := m.OldName(name)
	if !m.Had(oldName) {
		return 0
	}
	if m.oldLines[name] == nil {
		// A file that cannot be read has no lines in common with the other.
		before, _ := m.then.overlay.Read(oldName)
		after, _ := m.now.overlay.Read(name)
		// git may have converted the line endings.
		m.oldLines[name] = commonLines(strings.ReplaceAll(string(before), "\r\n", "\n"), strings.ReplaceAll(string(after), "\r\n", "\n"))
	}
	return m.oldLines[name][line]
}

// commonLines maps the number of each line in after that is unchanged to its number in before.
func commonLines(before, after string) map[int]int {
	common := map[int]int{}
	oldLine, newLine, done := 1, 1, 0
	keep := func(text string) {
		for range strings.Lines(text) {
			common[newLine] = oldLine
			oldLine++
			newLine++
		}
	}
	for _, edit := range udiff.Lines(before, after) {
		keep(before[done:edit.Start])
		oldLine += strings.Count(before[edit.Start:edit.End], "\n")
		newLine += strings.Count(edit.New, "\n")
		done = edit.End
	}
	keep(before[done:])
	return common
}

func (v snapshot) codePlace(f finding.Finding, oldName string) codePlace {
	file, known := v.parsed[f.File]
	if !known {
		// The file has just been analyzed, so it can be read and parsed.
		file.text, _ = v.overlay.Read(f.File)
		file.syntax, _ = parser.ParseFile(token.NewFileSet(), f.File, file.text, parser.SkipObjectResolution)
		v.parsed[f.File] = file
	}
	source := file.text[min(f.Start.Offset, len(file.text)):min(f.End.Offset, len(file.text))]
	return codePlace{
		dir: filepath.Dir(oldName), rule: f.Rule(), expression: strings.Join(strings.Fields(string(source)), ""),
		function: functionAt(file.syntax, file.syntax.FileStart+token.Pos(f.Start.Offset)),
	}
}

func functionAt(file *ast.File, pos token.Pos) string {
	for _, decl := range file.Decls {
		function, ok := decl.(*ast.FuncDecl)
		if !ok || pos < function.Pos() || pos >= function.End() {
			continue
		}
		if function.Recv.NumFields() > 0 {
			return types.ExprString(function.Recv.List[0].Type) + "." + function.Name.Name
		}
		return function.Name.Name
	}
	return ""
}
