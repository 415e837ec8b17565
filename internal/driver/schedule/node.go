package schedule

import (
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/internal/analysis/facts"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/driver/load"
	"github.com/precisionvet/precisionvet/internal/driver/typecheck"
)

// A node is a package in a run.
type node struct {
	*load.Package
	run *run

	// settled analyzes the package if need be, and reports whether it and its imports are sound.
	settled func() bool

	// typed returns the package's types, or nil if they are broken. It must be settled.
	typed func() *types.Package

	// keyed is closed once inputs is set, which is before the analysis, or once it is clear that it never will be.
	keyed     chan struct{}
	markKeyed func()

	imported bool // by another package of the run

	inputs  key // its files, and the views of its imports
	view    key // all that an importer can see of it
	reach   key // its facts and those of the packages below
	result  *typecheck.Result
	checked *types.Package // from its analysis
}

func newNode(r *run, pkg *load.Package) *node {
	n := &node{Package: pkg, run: r, keyed: make(chan struct{})}
	n.markKeyed = sync.OnceFunc(func() { close(n.keyed) })
	n.settled, n.typed = sync.OnceValue(n.settle), sync.OnceValue(n.loadTypes)
	return n
}

func (n *node) imports() []*node {
	paths := n.Imports
	if compiled := n.run.cgo[n.Path()]; compiled != nil {
		// Cgo's output imports packages that its input does not.
		paths = append(slices.Clone(paths), compiled.Imports...)
	}
	var all []*node
	for _, path := range paths {
		if imported := n.run.nodes[n.Resolve(path)]; imported != nil {
			all = append(all, imported)
		}
	}
	return all
}

// isRoot reports whether the user asked for the package. The main package that go writes for a test is not theirs.
func (n *node) isRoot() bool {
	return !n.DepOnly && (n.Name != "main" || !strings.HasSuffix(n.ImportPath, ".test") || n.run.nodes[strings.TrimSuffix(n.ImportPath, ".test")] == nil)
}

func (n *node) module() *analysis.Module {
	if n.Module == nil {
		return nil
	}
	return &analysis.Module{Path: n.Module.Path, Version: n.Module.Version, GoVersion: n.Module.GoVersion}
}

// plain returns the package that n is a test variant of, or nil. It has the findings outside tests, and the facts.
func (n *node) plain() *node {
	if n.ForTest == "" {
		return nil
	}
	return n.run.nodes[n.Path()]
}

func (n *node) isAnalyzed() bool { return n.isRoot() || facts.IsOwn(n.module()) && n.plain() == nil }

func (n *node) sources() []string {
	if compiled := n.run.cgo[n.Path()]; compiled != nil && len(compiled.CompiledGoFiles) > 0 {
		tests := slices.DeleteFunc(n.Abs(n.GoFiles), func(name string) bool { return !syntax.IsTestFile(name) })
		return append(n.Abs(compiled.CompiledGoFiles), tests...)
	}
	return n.Abs(n.GoFiles, n.CgoFiles)
}

// isInstalled reports whether the package is in the module cache or the Go installation.
func (n *node) isInstalled() bool { return n.run.env.IsInstalled(n.Dir) }

// linksToDependency reports whether one of the package's files is really an installed or a vendored one.
func (n *node) linksToDependency(name string) bool {
	target, _ := filepath.EvalSymlinks(name)
	dir, _ := filepath.EvalSymlinks(n.Dir)
	path, _ := filepath.Rel(dir, target)
	return n.run.env.IsInstalled(target) || slices.Contains(strings.Split(filepath.ToSlash(path), "/"), "vendor")
}

func (n *node) fail(err error) bool {
	n.result = &typecheck.Result{Broken: true}
	n.result.Problems = []finding.Problem{typecheck.Problem(n.ImportPath, n.Dir, err)}
	return false
}

func (n *node) listError() error {
	if n.Error != nil {
		return n.Error
	}
	if compiled := n.run.cgo[n.Path()]; compiled != nil && compiled.Error != nil {
		return compiled.Error
	}
	return nil
}

func (n *node) settle() bool {
	defer n.markKeyed()
	if err := n.listError(); err != nil {
		return n.fail(err)
	}
	below, plain := n.imports(), n.plain()
	if n.isAnalyzed() {
		each(below, func(imported *node) { imported.settled() })
	} else if plain != nil {
		below = append(below, plain)
	}
	inputs := newDigest(n.run.salt, n.ImportPath, n.Dir)
	reach := newDigest(key{})
	for _, imported := range below {
		if !imported.settled() {
			return false
		}
		inputs.text(imported.ImportPath)
		inputs.bytes(imported.view[:])
		reach.bytes(imported.reach[:])
	}
	n.reach = reach.key()
	switch {
	case !n.isAnalyzed():
		return n.settleDependency(inputs)
	case plain != nil:
		return n.analyzeBeside(plain, inputs)
	}
	return n.analyze(inputs)
}

// analyzeBeside analyzes a package's tests while its code is analyzed, since one large package often sets the time of a run.
func (n *node) analyzeBeside(plain *node, inputs digest) bool {
	go plain.settled()
	<-plain.keyed
	sound := plain.inputs != key{} && n.analyze(inputs)
	if !plain.settled() {
		// Its errors would be told twice.
		n.result = nil
		return false
	}
	// External tests import this variant, and take the facts of the plain package.
	n.reach = newDigest(n.reach, string(plain.reach[:])).key()
	n.view = newDigest(n.view, string(plain.reach[:])).key()
	return sound
}

func (n *node) settleDependency(inputs digest) bool {
	// Installed files do not change behind go's back, short of an edit that keeps both size and time.
	installed := n.isInstalled()
	for _, name := range n.sources() {
		inputs.text(name)
		if installed {
			info, err := os.Stat(name)
			if err != nil {
				return n.fail(err)
			}
			inputs.text(strconv.FormatInt(info.Size(), 10), strconv.FormatInt(info.ModTime().UnixNano(), 10))
		} else if n.plain() == nil || syntax.IsTestFile(name) {
			text, err := n.run.overlay.Read(name)
			if err != nil {
				return n.fail(err)
			}
			inputs.bytes(text)
		}
	}
	n.inputs, n.view = inputs.key(), inputs.key()
	return true
}
