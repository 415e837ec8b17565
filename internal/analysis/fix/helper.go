package fix

import (
	"go/ast"
	"go/build"
	"go/build/constraint"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A Helper is a function, or a type with one method, that a fix adds to the package.
type Helper struct {
	Name string

	// Code is a template of the declaration and its comment, in which NAME is its name.
	Code string
}

type helperKey struct {
	Helper
	lib  *types.Package
	host *Source
}

type placed struct {
	name  string
	edits []edit
	gaps  []gap

	blocked bool
}

// Use returns the name by which code at pos can call a helper, and declares it unless the package has it.
func (f *Fix) Use(pos token.Pos, helper Helper) string {
	host := f.Source(pos)
	if f.host == nil && !isConstrained(host) {
		f.host = host
	}
	if f.host != nil {
		host = f.host
	}
	if syntax.IsTestFile(host.file.Name()) {
		// Tests are analyzed apart, and cannot know what the other fixes declare.
		helper.Name += "InTest"
	}
	key := helperKey{helper, f.Lib, host}
	if !strings.Contains(helper.Code, "@lib") {
		key.lib = nil
	}
	found := f.helpers[key]
	if found == nil || f.isHidden(pos, found.name) {
		found = f.place(pos, key)
		f.helpers[key] = found
	}
	for _, e := range found.edits {
		if !slices.Contains(f.edits, e) {
			f.edits = append(f.edits, e)
		}
	}
	f.gaps, f.blocked = append(f.gaps, found.gaps...), f.blocked || found.blocked
	return found.name
}

func (e *Editor) isHidden(pos token.Pos, name string) bool {
	obj := e.lookup(pos, name)
	return obj != nil && obj.Parent() != e.pass.Pkg.Scope()
}

func (f *Fix) place(pos token.Pos, key helperKey) *placed {
	render := func(in *Source, name string) (string, *Fix) {
		draft := &Fix{Editor: f.Editor, Lib: f.Lib, From: f.From}
		code := draft.Expand(in.Syntax.Name.Pos(), strings.ReplaceAll(strings.TrimSpace(key.Code), "NAME", name), nil)
		return code, draft
	}
	for n := 1; ; n++ {
		name := key.Name
		if n > 1 {
			name += strconv.Itoa(n)
		}
		if f.isHidden(pos, name) || f.claimed[name] {
			continue
		}
		// An earlier fix may have left the same helper.
		if old, ok := lastFunction(f.pass.Pkg.Scope().Lookup(name)); ok && f.Declaring(old) != nil {
			home := f.Source(old.Pos())
			code, _ := render(home, name)
			if (home == f.Source(pos) || !isConstrained(home)) && strings.HasSuffix(squeeze(code), squeeze(f.Text(f.Declaring(old).Node))) {
				return &placed{name: name}
			}
		}
		if f.pass.Pkg.Scope().Lookup(name) != nil || f.declaredElsewhere(name) || f.isImportName(name) {
			continue
		}
		f.claimed[name] = true
		code, draft := render(key.host, name)
		end := len(key.host.Text)
		if code = "\n" + code + "\n"; key.host.Text[end-1] != '\n' {
			code = "\n" + code
		}
		draft.edit(key.host, end, end, code)
		return &placed{name, draft.edits, draft.gaps, draft.blocked}
	}
}

// lastFunction returns the function that a helper's code ends in: the helper itself, or the method of a type.
func lastFunction(helper types.Object) (*types.Func, bool) {
	if typeName, ok := helper.(*types.TypeName); ok {
		if named, ok := typeName.Type().(*types.Named); ok && named.NumMethods() == 1 {
			return named.Method(0), true
		}
	}
	fn, ok := helper.(*types.Func)
	return fn, ok
}

func squeeze(code string) string { return strings.Join(strings.Fields(code), "") }

func (e *Editor) isImportName(name string) bool {
	return slices.ContainsFunc(e.pass.Files, func(file *ast.File) bool { return e.Info.Scopes[file].Lookup(name) != nil })
}

// declaredElsewhere reports whether a test, or a file for another platform, declares the name for the package.
func (e *Editor) declaredElsewhere(name string) bool {
	if e.taken == nil {
		e.taken = map[string]bool{}
		for _, filename := range e.pass.IgnoredFiles {
			if text, err := e.pass.ReadFile(filename); err == nil && strings.HasSuffix(filename, ".go") {
				file, _ := parser.ParseFile(token.NewFileSet(), filename, text, parser.SkipObjectResolution)
				for _, decl := range file.Decls {
					for _, id := range syntax.Declared(decl) {
						e.taken[id.Name] = true
					}
				}
			}
		}
	}
	return e.taken[name]
}

// isConstrained reports whether some builds of the package leave the file out.
func isConstrained(source *Source) bool {
	if syntax.UsesCgo(source.Syntax) {
		return true
	}
	for _, group := range source.Syntax.Comments {
		if group.Pos() < source.Syntax.Package && slices.ContainsFunc(group.List, func(c *ast.Comment) bool {
			return constraint.IsGoBuild(c.Text) || constraint.IsPlusBuild(c.Text)
		}) {
			return true
		}
	}
	// On no platform at all, only a name without a platform matches.
	nowhere := build.Context{OpenFile: func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader("package p")), nil }}
	everywhere, _ := nowhere.MatchFile("", filepath.Base(source.file.Name()))
	return !everywhere
}
