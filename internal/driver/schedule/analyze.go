package schedule

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/precisionvet/precisionvet/internal/analysis/facts"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/driver/load"
	"github.com/precisionvet/precisionvet/internal/driver/typecheck"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// An entry is a package's result in the cache.
type entry struct {
	typecheck.Result
	Types key // the hash of its export data
}

// newUnit reads the package's files, and adds all that its findings depend on to inputs.
func (n *node) newUnit(inputs digest) (*typecheck.Unit, map[string]finding.Sum, error) {
	u := &typecheck.Unit{
		ID: n.Path(), Path: n.Path(), Dir: n.Dir, Module: n.module(), Sizes: n.run.sizes, Fset: n.run.fset,
		Read: n.run.overlay.Read, Import: n.importTypes,
		FactsOf: func(path string) typecheck.Facts {
			if owner := n.run.nodes[path]; owner != nil && owner != n && owner != n.plain() && owner.result != nil {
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
			n.markKeyed()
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
