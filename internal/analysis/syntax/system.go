package syntax

import (
	"go/ast"
	"go/build/constraint"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
)

const systems = "aix|android|darwin|dragonfly|freebsd|illumos|ios|linux|netbsd|openbsd|plan9|solaris|unix|windows|zos"

var (
	systemFile = regexp.MustCompile(`_(` + systems + `)(_[a-z0-9]+)?\.go$`)
	systemTag  = regexp.MustCompile(`[ (](` + systems + `)\b`)
	kernelPath = regexp.MustCompile("^[\"`]/(proc|sys)/")
)

// ReadsSystem reports whether d is written for particular operating systems, or names a file of the kernel's.
// The text that such code parses comes from the system, which wrote it from the types that the code mirrors.
func (d *Decl) ReadsSystem(fset *token.FileSet) bool {
	if d.readsSystem == nil {
		d.readsSystem = new(isForSystem(fset, d.File) || namesKernelFile(d.Node))
	}
	return *d.readsSystem
}

func isForSystem(fset *token.FileSet, file *ast.File) bool {
	for _, group := range file.Comments {
		if group.Pos() > file.Package {
			break
		}
		if slices.ContainsFunc(group.List, func(c *ast.Comment) bool { return constraint.IsGoBuild(c.Text) && systemTag.MatchString(c.Text) }) {
			return true
		}
	}
	return systemFile.MatchString(filepath.Base(fset.Position(file.Package).Filename))
}

func namesKernelFile(node ast.Node) bool {
	for n := range ast.Preorder(node) {
		if literal, ok := n.(*ast.BasicLit); ok && kernelPath.MatchString(literal.Value) {
			return true
		}
	}
	return false
}
