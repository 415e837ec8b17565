package schedule

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/gcexportdata"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
	"github.com/precisionvet/precisionvet/internal/driver/load"
	"github.com/precisionvet/precisionvet/internal/driver/typecheck"
)

// allTyped loads the types of some packages, and reports whether all are sound.
func allTyped(nodes []*node) bool {
	each(nodes, func(n *node) { n.typed() })
	return !slices.ContainsFunc(nodes, func(n *node) bool { return n.typed() == nil })
}

// importTypes must be called only for imports that are typed already.
func (n *node) importTypes(path string) (*types.Package, error) {
	if imported := n.run.nodes[n.Resolve(path)]; imported != nil {
		return imported.typed(), nil
	}
	return nil, fmt.Errorf("go list did not name the package %s", path)
}

func (n *node) loadTypes() *types.Package {
	if n.ImportPath == "unsafe" {
		return types.Unsafe
	}
	pkg := n.checked
	if pkg == nil && n.ForTest == "" {
		pkg = n.cachedTypes()
	}
	if pkg == nil {
		pkg = n.declaredTypes()
	}
	if pkg != nil && n.ForTest == "" {
		n.run.decoding.Lock()
		defer n.run.decoding.Unlock()
		n.run.loaded[n.Path()] = pkg
	}
	return pkg
}

// saveTypes caches a package's export data behind a line that lists its imports, and returns the data.
func (n *node) saveTypes(pkg *types.Package) []byte {
	var data bytes.Buffer
	for _, imported := range pkg.Imports() {
		data.WriteString(imported.Path() + " ")
	}
	data.WriteByte('\n')
	header := data.Len()
	// Without positions, the data stays the same when lines move.
	if err := gcexportdata.Write(&data, token.NewFileSet(), pkg); err != nil {
		return n.inputs[:]
	}
	n.run.Cache.put(newDigest(n.inputs, "types").key(), data.Bytes())
	return data.Bytes()[header:]
}

func (n *node) cachedTypes() (pkg *types.Package) {
	header, data, ok := bytes.Cut(n.run.Cache.get(newDigest(n.inputs, "types").key()), []byte("\n"))
	if !ok {
		return nil
	}
	// Export data names objects of other packages, which must be the same ones that everyone else sees.
	var imports []*node
	for path := range strings.FieldsSeq(string(header)) {
		if imported := n.run.nodes[path]; imported != nil {
			imports = append(imports, imported)
		}
	}
	if !allTyped(imports) {
		return nil
	}
	n.run.decoding.Lock()
	defer n.run.decoding.Unlock()
	pkg, err := gcexportdata.Read(bytes.NewReader(data), n.run.fset, n.run.loaded, n.Path())
	if err != nil {
		delete(n.run.loaded, n.Path())
		return nil
	}
	return pkg
}

// declaredTypes checks the declarations that the package's importers can reach.
func (n *node) declaredTypes() *types.Package {
	pkg, err := n.checkDeclarations(true)
	if err != nil {
		// An outline has lost its positions, so the whole source gives the error.
		pkg, err = n.checkDeclarations(false)
	}
	if err != nil {
		n.fail(err)
		return nil
	}
	if pkg != nil && n.ForTest == "" {
		n.run.compute(func() {
			if !isMostlyBorrowed(pkg) {
				n.saveTypes(pkg)
			}
		})
	}
	return pkg
}

// checkDeclarations returns neither types nor an error if an import is broken.
func (n *node) checkDeclarations(outline bool) (pkg *types.Package, err error) {
	var files []*ast.File
	n.run.compute(func() { files, err = n.parseDeclarations(outline) })
	if err != nil {
		return nil, err
	}
	var imports []*node
	for _, file := range files {
		for _, spec := range file.Imports {
			if imported := n.run.nodes[n.Resolve(syntax.ImportPath(spec))]; imported != nil && !slices.Contains(imports, imported) {
				imports = append(imports, imported)
			}
		}
	}
	if !allTyped(imports) {
		return nil, nil
	}
	config := types.Config{
		Importer: typecheck.ImporterFunc(n.importTypes), Sizes: n.run.sizes, IgnoreFuncBodies: true, FakeImportC: true,
		Error: func(failure error) {
			if err == nil && !failure.(types.Error).Soft {
				err = failure
			}
		},
	}
	n.run.compute(func() { pkg, _ = config.Check(n.Path(), n.run.fset, files, nil) })
	return pkg, err
}

func (n *node) parseDeclarations(outline bool) ([]*ast.File, error) {
	var files []*ast.File
	for _, name := range n.sources() {
		text, err := n.run.overlay.Read(name)
		if err != nil {
			return nil, err
		}
		if outline {
			text = load.Outline(text, true)
		}
		file, err := parser.ParseFile(n.run.fset, name, text, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	if outline {
		load.Prune(files, func(path string) string {
			if imported := n.run.nodes[n.Resolve(path)]; imported != nil {
				return imported.Name
			}
			return path
		})
	}
	return files, nil
}
