package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// standardPaths lists the packages whose name in a template is not their path.
var standardPaths = map[string]string{"big": "math/big", "json": "encoding/json"}

func (s *Source) spec(path string) *ast.ImportSpec {
	for _, spec := range s.Syntax.Imports {
		if syntax.ImportPath(spec) == path && (spec.Name == nil || spec.Name.Name != "_") {
			return spec
		}
	}
	return nil
}

// Qualifier returns the prefix that names a package's members at pos, and imports the package if need be.
func (f *Fix) Qualifier(pos token.Pos, pkg *types.Package) string {
	if pkg == f.pass.Pkg {
		return ""
	}
	return f.qualify(pos, model.ImportPath(pkg), pkg.Name())
}

func (f *Fix) qualify(pos token.Pos, importing, name string) string {
	if importing == f.pass.Pkg.Path() {
		return ""
	}
	source := f.Source(pos)
	for _, spec := range source.Syntax.Imports {
		local := f.Info.PkgNameOf(spec)
		if syntax.ImportPath(spec) != importing || local == nil {
			continue
		}
		if local.Name() == "." {
			f.needed[spec] = true
			return ""
		}
		if f.lookup(pos, local.Name()) == types.Object(local) {
			f.needed[spec] = true
			return local.Name() + "."
		}
	}
	local := name
	for n := 2; f.lookup(pos, local) != nil || f.declaredElsewhere(local) || f.isClaimed(source, local, importing); n++ {
		local = name + strconv.Itoa(n)
	}
	line := strconv.Quote(importing)
	if local != name {
		line = local + " " + line
	}
	f.addImport(source, importing, line)
	return local + "."
}

// isClaimed reports whether a fix imports another package under the name, and claims it if not.
func (e *Editor) isClaimed(source *Source, name, importing string) bool {
	if source.claimed == nil {
		source.claimed = map[string]string{}
	}
	if source.claimed[name] == "" {
		source.claimed[name] = importing
	}
	return source.claimed[name] != importing
}

func isStandard(importing string) bool {
	first, _, _ := strings.Cut(importing, "/")
	return !strings.Contains(first, ".")
}

// addImport makes edits that merge with those for any other import.
func (f *Fix) addImport(source *Source, importing, line string) {
	var decl *ast.GenDecl
	last := source.Syntax.Name.End()
	for _, d := range source.Syntax.Decls {
		d, ok := d.(*ast.GenDecl)
		if !ok || d.Tok != token.IMPORT {
			break
		}
		last = d.End()
		if decl == nil && len(d.Specs) > 0 && !isCgoImport(d.Specs[0].(*ast.ImportSpec)) {
			decl = d
		}
	}
	insertLine := func(offset int, text string) { f.edit(source, offset, offset, text) }
	if decl == nil || !source.isOneSpecALine(decl) {
		insertLine(source.nextLine(source.Offset(last)), "\nimport "+line+"\n")
		return
	}
	f.parenthesize(source, decl)
	// In a block, edits meet at the starts of lines, so that they never overlap the removal of one.
	above := func(spec ast.Spec) {
		if decl.Lparen.IsValid() {
			insertLine(source.lineStart(source.Offset(spec.Pos())), "\t"+line+"\n")
		} else {
			insertLine(source.Offset(spec.Pos()), line+"\n\t")
		}
	}
	below := func(spec ast.Spec, gap string) {
		if decl.Lparen.IsValid() {
			insertLine(source.nextLine(source.Offset(spec.End())), gap+"\t"+line+"\n")
		} else {
			insertLine(source.lineEnd(source.Offset(spec.End())), gap+"\n\t"+line)
		}
	}

	// Keep the order, within the group of standard or of other packages.
	group := slices.DeleteFunc(slices.Clone(decl.Specs), func(spec ast.Spec) bool {
		return isStandard(syntax.ImportPath(spec.(*ast.ImportSpec))) != isStandard(importing)
	})
	next := slices.IndexFunc(group, func(spec ast.Spec) bool {
		return syntax.ImportPath(spec.(*ast.ImportSpec)) > importing && spec.(*ast.ImportSpec).Doc == nil
	})
	switch first := decl.Specs[0].(*ast.ImportSpec); {
	case next >= 0:
		above(group[next])
	case len(group) > 0:
		below(group[len(group)-1], "")
	case isStandard(importing) && first.Doc == nil:
		above(first)
		// One gap is to follow all such imports. As a replacement of the next byte, it sorts after them.
		if start := source.Offset(first.Pos()); first.Name == nil {
			f.gaps = append(f.gaps, gap{first, edit{source, start, start + 1, source.newline + "\t\""}})
		}
	default:
		below(decl.Specs[len(decl.Specs)-1], "\n")
	}
}

// parenthesize makes a block of a declaration with one import.
func (f *Fix) parenthesize(source *Source, decl *ast.GenDecl) {
	if spec := decl.Specs[0]; !decl.Lparen.IsValid() {
		f.edit(source, source.Offset(decl.Pos()), source.Offset(spec.Pos()), "import (\n\t")
		end := source.nextLine(source.Offset(spec.End()))
		f.edit(source, end, end, ")\n")
	}
}

func isCgoImport(spec *ast.ImportSpec) bool {
	return syntax.ImportPath(spec) == "C" || syntax.ImportPath(spec) == "unsafe" && spec.Name != nil
}

// isOneSpecALine reports whether an import declaration is laid out so that lines can be added to it.
func (s *Source) isOneSpecALine(decl *ast.GenDecl) bool {
	for _, spec := range decl.Specs {
		rest := strings.TrimSpace(string(s.Text[s.Offset(spec.End()):s.lineEnd(s.Offset(spec.End()))]))
		if rest != "" && !strings.HasPrefix(rest, "//") || decl.Lparen.IsValid() && !s.StartsLine(spec.Pos()) {
			return false
		}
	}
	return true
}

// dropImports removes the imports whose every use this fix removes, unless a fix needs them.
func (f *Fix) dropImports() {
	var done []*Source
	for _, dropped := range slices.Clone(f.dropped) {
		source := dropped.source
		if slices.Contains(done, source) {
			continue
		}
		done = append(done, source)
		for _, spec := range source.Syntax.Imports {
			local := f.Info.PkgNameOf(spec)
			if local == nil || f.needed[spec] {
				continue
			}
			uses := f.importUses(source)[local.Imported()]
			if len(uses) > 0 && !slices.ContainsFunc(uses, func(pos token.Pos) bool { return !f.drops(source, pos) }) {
				f.dropImport(source, spec)
			}
		}
	}
	for _, gap := range f.gaps {
		if !f.drops(gap.source, gap.before.Pos()) && !slices.Contains(f.edits, gap.edit) {
			f.edits = append(f.edits, gap.edit)
		}
	}
}

// A gap is a blank line between new standard imports and the others.
type gap struct {
	before *ast.ImportSpec
	edit
}

func (f *Fix) dropImport(source *Source, spec *ast.ImportSpec) {
	switch decl := syntax.ImportDecl(source.Syntax, spec); {
	case len(decl.Specs) == 1 && (len(source.claimed) == 0 || !source.isOneSpecALine(decl)):
		f.Delete(decl)
	case decl.Lparen.IsValid():
		f.Delete(spec)
	default:
		f.parenthesize(source, decl)
		f.replace(spec.Pos(), spec.End(), "")
	}
}

func (f *Fix) drops(source *Source, pos token.Pos) bool {
	offset := source.Offset(pos)
	return slices.ContainsFunc(f.dropped, func(e edit) bool { return e.source == source && e.from <= offset && offset < e.to })
}

// importUses lists where a file names the members of each package.
func (e *Editor) importUses(source *Source) map[*types.Package][]token.Pos {
	if source.uses == nil {
		source.uses = map[*types.Package][]token.Pos{}
		ast.Inspect(source.Syntax, func(n ast.Node) bool {
			if id, ok := n.(*ast.Ident); ok {
				switch obj := e.Info.Uses[id].(type) {
				case nil:
				case *types.PkgName:
					source.uses[obj.Imported()] = append(source.uses[obj.Imported()], id.Pos())
				default:
					if pkg := obj.Pkg(); pkg != nil && pkg != e.pass.Pkg && obj.Parent() == pkg.Scope() {
						source.uses[pkg] = append(source.uses[pkg], id.Pos())
					}
				}
			}
			return true
		})
	}
	return source.uses
}

// standard returns the qualifier for a package that a template names.
func (f *Fix) standard(pos token.Pos, name string) string {
	if full, ok := standardPaths[name]; ok {
		return f.qualify(pos, full, path.Base(full))
	}
	return f.qualify(pos, name, name)
}
