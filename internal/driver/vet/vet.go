// Package vet answers the protocol by which go vet and go fix run a tool on one package.
//
// Unlike the stock unitchecker it takes types from the compiler's export data,
// and so can answer at once for a dependency.
package vet

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/build"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/gcexportdata"

	"github.com/precisionvet/precisionvet/internal/analysis/facts"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/driver/load"
	"github.com/precisionvet/precisionvet/internal/driver/output"
	"github.com/precisionvet/precisionvet/internal/driver/typecheck"
)

// config is the file that go writes for each package.
type config struct {
	ID, Dir, ImportPath, GoVersion      string
	GoFiles, IgnoredFiles               []string
	ImportMap, PackageFile, PackageVetx map[string]string
	VetxOnly                            bool
	VetxOutput, Stdout, FixArchive      string

	Module                    *analysis.Module // from Go 1.27
	ModulePath, ModuleVersion string           // until then
}

// Options are the flags that go passes on.
type Options struct {
	Analyzers              []*analysis.Analyzer
	Fix, Diff, UnsafeFixes bool
}

type job struct {
	config
	Options
	facts       map[string]typecheck.Facts
	uncacheable bool
}

// Run does what a configuration file asks. Findings are no error: go reads them as JSON.
func Run(configFile string, options Options) error {
	j := &job{Options: options, facts: map[string]typecheck.Facts{}}
	data, err := os.ReadFile(configFile)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, &j.config); err != nil {
		return fmt.Errorf("%s: %w", configFile, err)
	}
	j.Module = cmp.Or(j.Module, &analysis.Module{Path: j.ModulePath, Version: j.ModuleVersion})
	switch err := load.TooOld(os.Getenv("GOVERSION")); {
	case err != nil && j.VetxOnly:
		// Only the packages that the user named are to complain.
		return nil
	case err != nil:
		return err
	case j.VetxOnly && !facts.IsOwn(j.Module):
		return os.WriteFile(j.VetxOutput, nil, 0o600)
	}
	if err := j.readFacts(); err != nil {
		return err
	}
	result, err := j.check(nil)
	switch {
	case err != nil:
		return err
	case len(result.Problems) > 0:
		// go caches a success, and would not show an error in the JSON again.
		return errors.New((&output.Printer{Base: j.Dir}).Problem(result.Problems[0]))
	}
	if err := j.writeFacts(result); err != nil || j.VetxOnly {
		return err
	}
	if j.Fix {
		return j.fix(&result.Report)
	}
	text, err := output.JSON(&result.Report)
	if err != nil {
		return err
	}
	return os.WriteFile(j.Stdout, []byte(text), 0o600)
}

func (j *job) check(overlay finding.Overlay) (*typecheck.Result, error) {
	fset, imported := token.NewFileSet(), map[string]*types.Package{"unsafe": types.Unsafe}
	u := &typecheck.Unit{
		ID: j.ID, Path: j.ImportPath, Dir: j.Dir, GoVersion: j.GoVersion, Module: j.Module,
		Sizes: types.SizesFor("gc", build.Default.GOARCH), Others: j.IgnoredFiles, Read: overlay.Read, Fset: fset,
		FactsOf: func(path string) typecheck.Facts { return j.facts[path] },
		Import: func(path string) (*types.Package, error) {
			path = cmp.Or(j.ImportMap[path], path)
			if pkg := imported[path]; pkg != nil && pkg.Complete() {
				return pkg, nil
			}
			return j.readTypes(fset, imported, path)
		},
	}
	names := j.GoFiles
	if overlay != nil {
		names = j.originals()
	}
	for _, name := range names {
		text, err := overlay.Read(name)
		if err != nil {
			return nil, err
		}
		u.Files = append(u.Files, typecheck.File{Name: name, Text: text})
	}
	result, _ := u.Check(j.Analyzers)
	return result, nil
}

func (j *job) readTypes(fset *token.FileSet, imported map[string]*types.Package, path string) (*types.Package, error) {
	if j.PackageFile[path] == "" {
		// A fix imports a package that go has not built for this one.
		out, _, err := load.Go{Dir: j.Dir}.Output("list", "-export", "-f={{.Export}}", "--", path)
		if err != nil {
			return nil, err
		}
		j.PackageFile[path] = strings.TrimSpace(string(out))
	}
	file, err := os.Open(j.PackageFile[path])
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := gcexportdata.NewReader(file) //nolint:staticcheck // Go 1.26 and 1.27 hand over archives
	if err != nil {
		return nil, err
	}
	return gcexportdata.Read(data, fset, imported, path)
}

// nested is the name of the facts within a directory that stands in for their file.
const nested = "facts"

func (j *job) readFacts() error {
	for _, name := range j.PackageVetx {
		if info, err := os.Stat(name); err == nil && info.IsDir() {
			name, j.uncacheable = filepath.Join(name, nested), true
		}
		data, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		var facts map[string]typecheck.Facts
		if len(data) > 0 {
			if err := json.Unmarshal(data, &facts); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
		for path, each := range facts {
			if len(each) > len(j.facts[path]) {
				j.facts[path] = each
			}
		}
	}
	return nil
}

func (j *job) writeFacts(result *typecheck.Result) error {
	facts := map[string]typecheck.Facts{j.ImportPath: result.Facts}
	for path, each := range j.facts {
		if members := slices.DeleteFunc(slices.Clone(each), func(f typecheck.Fact) bool { return !f.Member }); len(members) > 0 {
			facts[path] = members
		}
	}
	data, err := json.Marshal(facts)
	if err != nil {
		return err
	}
	// Go 1.26 caches a run for facts as if it were a full one, so that a later "go vet" of
	// this package would show nothing. It cannot cache a directory, yet hands it on.
	// It cannot hash one either, so the importers must stay out of the cache too.
	name := j.VetxOutput
	if j.uncacheable || j.VetxOnly && len(result.Findings) > 0 && load.Language(os.Getenv("GOVERSION")) == "go1.26" {
		if err := os.Mkdir(name, 0o700); err != nil {
			return err
		}
		name = filepath.Join(name, nested)
	}
	return os.WriteFile(name, data, 0o600)
}
