// Package schedule analyzes a set of packages, and does as little as their answers allow.
//
// The user's own packages are checked in full, in import order. A dependency is
// read only as far as its exported declarations reach, and only once one of
// those packages needs it. Each result is cached under the package's content and
// what it sees of its imports, so that an edit inside a body rechecks one package.
package schedule

import (
	"go/token"
	"go/types"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/driver/load"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// A Driver holds what the runs of one command share.
type Driver struct {
	Go        load.Go
	Analyzers []*analysis.Analyzer
	Cache     *Cache

	// Progress, if set, hears how many of the packages are done.
	Progress func(done, total int)
}

// A run is one analysis of a package graph.
type run struct {
	*Driver
	env     load.Env
	overlay finding.Overlay
	salt    key
	sizes   types.Sizes
	fset    *token.FileSet
	nodes   map[string]*node
	cpu     chan struct{}
	cgo     map[string]*load.Package // the packages that cgo has run for

	decoding sync.Mutex
	loaded   map[string]*types.Package // by path, without test variants
}

// Check analyzes the packages of a graph that were asked for.
func (d *Driver) Check(graph *Graph, overlay finding.Overlay) (*finding.Report, error) {
	cgo := map[string]*load.Package{}
	for {
		r := d.newRun(graph, overlay, cgo)
		report := r.check(graph.Packages)
		// Running cgo takes seconds, so it waits until an answer depends on the types of C.
		wanted := r.cgoWanted(graph.Packages)
		if len(wanted) == 0 {
			return report, nil
		}
		compiled, err := d.Go.Cgo(wanted, overlay)
		if err != nil {
			return nil, err
		}
		for _, path := range wanted {
			cgo[path] = nil
		}
		for _, pkg := range compiled {
			cgo[pkg.ImportPath] = pkg
		}
	}
}

func (d *Driver) newRun(graph *Graph, overlay finding.Overlay, cgo map[string]*load.Package) *run {
	executable, _ := Executable()
	salt := newDigest(executable, graph.env.GOVERSION, graph.env.GOARCH)
	r := &run{
		Driver: d, env: graph.env, overlay: overlay, salt: salt.key(), cgo: cgo,
		sizes: types.SizesFor("gc", graph.env.GOARCH), fset: token.NewFileSet(),
		nodes: map[string]*node{}, loaded: map[string]*types.Package{"unsafe": types.Unsafe},
		cpu: make(chan struct{}, runtime.GOMAXPROCS(0)),
	}
	for _, pkg := range graph.Packages {
		r.nodes[pkg.ImportPath] = newNode(r, pkg)
	}
	for _, n := range r.nodes {
		// Nothing is built on the main package that go writes for a test.
		for _, imported := range n.imports() {
			imported.imported = imported.imported || n.DepOnly || n.isRoot()
		}
	}
	return r
}

// options names what, besides its code and the settings for each file, decides a package's findings.
func (r *run) options() []string {
	names := []string{strconv.FormatBool(settings.Flags.Tests), strconv.FormatBool(settings.Flags.Explain), strconv.FormatBool(settings.Flags.UnsafeFixes)}
	for _, analyzer := range r.Analyzers {
		names = append(names, analyzer.Name)
	}
	return names
}

func (r *run) check(packages []*load.Package) *finding.Report {
	var roots []*node
	for _, pkg := range packages {
		if n := r.nodes[pkg.ImportPath]; n.isRoot() {
			roots = append(roots, n)
		}
	}
	var done atomic.Int64
	each(roots, func(n *node) {
		if n.settled(); r.Progress != nil {
			r.Progress(int(done.Add(1)), len(roots))
		}
	})

	report := new(finding.Report)
	for _, pkg := range packages {
		n := r.nodes[pkg.ImportPath]
		switch {
		case n.result != nil && (n.isRoot() || n.result.Broken):
			report.Add(&n.result.Report)
		case n.result != nil:
			report.Problems = append(report.Problems, n.result.Problems...)
		case n.isRoot() && n.ForTest == "":
			report.Skipped = append(report.Skipped, n.ImportPath)
		}
		if n.isRoot() && n.ForTest == "" {
			report.Packages++
		}
	}
	report.Sort()
	return report
}

// cgoWanted lists the packages that cgo must run for, before the results are complete and their errors real.
func (r *run) cgoWanted(packages []*load.Package) []string {
	var wanted []string
	seen := map[*node]bool{}
	var visit func(n *node, first bool)
	visit = func(n *node, first bool) {
		if seen[n] {
			return
		}
		seen[n] = true
		// No type of C is part of the standard library's API.
		if _, ran := r.cgo[n.Path()]; !ran && len(n.CgoFiles) > 0 && n.Error == nil && (first || !n.Standard) && !slices.Contains(wanted, n.Path()) {
			wanted = append(wanted, n.Path())
		}
		for _, imported := range n.imports() {
			visit(imported, false)
		}
	}
	for _, pkg := range packages {
		if n := r.nodes[pkg.ImportPath]; n.result != nil && (n.result.NeedsCgo || n.result.Broken && mentionsC(n)) {
			delete(seen, n)
			visit(n, true)
		}
	}
	return wanted
}

func mentionsC(n *node) bool {
	return len(n.CgoFiles) > 0 || slices.ContainsFunc(n.result.Problems, func(p finding.Problem) bool { return strings.Contains(p.Message, "invalid type") })
}

// each calls work on all nodes at once, and waits.
func each(nodes []*node, work func(*node)) {
	var group sync.WaitGroup
	for _, n := range nodes {
		group.Go(func() { work(n) })
	}
	group.Wait()
}

// compute runs work when a processor is free. Work must not wait for other packages.
func (r *run) compute(work func()) {
	r.cpu <- struct{}{}
	defer func() { <-r.cpu }()
	work()
}
