package schedule

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"go/types"
	"maps"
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
	"github.com/precisionvet/precisionvet/internal/settings"
)

// A node is a package in a run.
type node struct {
	*load.Package
	run *run

	// settled analyzes the package if need be, and reports whether it and its imports are sound.
	settled func() bool

	// typed returns the package's types, or nil if they are broken. It must be settled.
	typed func() *types.Package

	imported bool // by another package of the run

	inputs  key // its files, and the views of its imports
	view    key // all that an importer can see of it
	reach   key // its facts and those of the packages below
	result  *typecheck.Result
	checked *types.Package // from its analysis
}

// An entry is a package's result in the cache.
type entry struct {
	typecheck.Result
	Types key // the hash of its export data
}

func newNode(r *run, pkg *load.Package) *node {
	n := &node{Package: pkg, run: r}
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
func (n *node) isInstalled() bool { return n.run.isInstalled(n.Dir) }

func (r *run) isInstalled(name string) bool {
	return slices.ContainsFunc([]string{r.env.GOMODCACHE, r.env.GOROOT}, func(dir string) bool {
		return dir != "" && strings.HasPrefix(name, dir+string(filepath.Separator))
	})
}

// linksToDependency reports whether one of the package's files is really an installed or a vendored one.
func (n *node) linksToDependency(name string) bool {
	target, _ := filepath.EvalSymlinks(name)
	dir, _ := filepath.EvalSymlinks(n.Dir)
	path, _ := filepath.Rel(dir, target)
	return n.run.isInstalled(target) || slices.Contains(strings.Split(filepath.ToSlash(path), "/"), "vendor")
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
	if err := n.listError(); err != nil {
		return n.fail(err)
	}
	below := n.imports()
	if plain := n.plain(); plain != nil {
		below = append(below, plain)
	}
	if n.isAnalyzed() {
		each(below, func(imported *node) { imported.settled() })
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
	if n.isAnalyzed() {
		return n.analyze(inputs)
	}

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

// newUnit reads the package's files, and adds all that its findings depend on to inputs.
func (n *node) newUnit(inputs digest) (*typecheck.Unit, map[string]finding.Sum, error) {
	u := &typecheck.Unit{
		ID: n.Path(), Path: n.Path(), Dir: n.Dir, Module: n.module(), Sizes: n.run.sizes, Fset: n.run.fset,
		Read: n.run.overlay.Read, Import: n.importTypes,
		FactsOf: func(path string) typecheck.Facts {
			if owner := n.run.nodes[path]; owner != nil && owner != n && owner.result != nil {
				return owner.result.Facts
			}
			return nil
		},
	}
	if n.Module != nil {
		u.GoVersion = "go" + cmp.Or(n.Module.GoVersion, "1.16")
	}
	inputs.text(n.run.options()...)
	inputs.text(u.GoVersion, strconv.FormatBool(facts.IsOwn(u.Module)))

	sources := n.sources()
	u.Others = slices.DeleteFunc(n.Abs(n.IgnoredGoFiles, n.TestGoFiles), func(name string) bool { return slices.Contains(sources, name) })
	sums := map[string]finding.Sum{}
	for i, name := range slices.Concat(sources, n.Abs(n.CgoFiles), u.Others) {
		outline := n.plain() != nil && !syntax.IsTestFile(name)
		if i < len(sources) {
			u.Files = append(u.Files, typecheck.File{Name: name, Outline: outline})
		}
		if inputs.text(name); outline {
			continue
		}
		choice, err := settings.For(name)
		if err != nil {
			return nil, nil, err
		}
		inputs.text(fmt.Sprint(choice))
		text, err := u.Read(name)
		if err != nil {
			return nil, nil, err
		}
		sum := sha256.Sum256(text)
		if inputs.bytes(sum[:]); i < len(sources) {
			u.Files[i].Text = text
		}
		sums[name] = sum
	}
	if plain := n.plain(); plain != nil {
		// Tests see the unexported declarations too.
		inputs.bytes(plain.inputs[:])
	}
	return u, sums, nil
}

func (n *node) analyze(inputs digest) bool {
	var u *typecheck.Unit
	var sums map[string]finding.Sum
	var err error
	var found entry
	cached := false
	n.run.compute(func() {
		if u, sums, err = n.newUnit(inputs); err == nil {
			n.inputs = inputs.key()
			cached = json.Unmarshal(n.run.Cache.get(newDigest(n.inputs, "result").key()), &found) == nil
		}
	})
	if err != nil {
		return n.fail(err)
	}
	if !cached {
		if !allTyped(n.imports()) {
			return false
		}
		n.run.compute(func() { found = n.check(u) })
	}

	n.result = &found.Result
	if n.Module == nil && !n.Standard || n.Module != nil && n.Module.Version == "" && !n.isInstalled() {
		if len(found.Findings) > 0 {
			maps.DeleteFunc(sums, func(name string, _ finding.Sum) bool { return n.linksToDependency(name) })
		}
		n.result.Writable = sums
	}
	facts, _ := json.Marshal(found.Facts)
	n.reach = newDigest(n.reach, string(facts)).key()
	n.view = newDigest(found.Types, string(n.reach[:])).key()
	return !found.Broken
}

func (n *node) check(u *typecheck.Unit) entry {
	for i, file := range u.Files {
		if file.Outline {
			text, _ := u.Read(file.Name)
			u.Files[i].Text = load.Outline(text, false)
		}
	}
	result, pkg := u.Check(n.run.Analyzers)
	found := entry{Result: *result, Types: n.inputs}
	if n.imported {
		n.checked = pkg
	}
	if pkg != nil && n.ForTest == "" && n.Name != "main" {
		found.Types = sha256.Sum256(n.saveTypes(pkg))
	}
	// A failure may be the machine's, and is cheap to meet again.
	if data, err := json.Marshal(found); err == nil && len(found.Problems) == 0 {
		n.run.Cache.put(newDigest(n.inputs, "result").key(), data)
	}
	return found
}
