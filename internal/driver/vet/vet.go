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
	"strings"

	"golang.org/x/tools/go/analysis"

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
	Analyzers []*analysis.Analyzer
	Fix, Diff bool

	// JSON wins over Fix: go promises that -json describes the fixes and applies none.
	JSON bool
}

type job struct {
	config
	Options
	facts       map[string]typecheck.Facts
	uncacheable bool // go must not answer a later run from this one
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
	switch err := j.checkToolchain(); {
	case err != nil && j.VetxOnly:
		// Only the packages that the user named are to complain.
		return nil
	case err != nil:
		return err
	case j.VetxOnly && !facts.IsOwn(j.Module):
		return j.skipDependency()
	}
	return j.run()
}

func (j *job) checkToolchain() error {
	// Go names a file for the output from 1.26 on.
	if j.Stdout == "" {
		return errors.New("as a tool of go vet this needs Go 1.26 or later; with an older Go, run precisionvet itself")
	}
	return load.TooOld(os.Getenv("GOVERSION"))
}

func (j *job) run() error {
	if err := j.readFacts(); err != nil {
		return err
	}
	result, err := j.check(nil)
	if err != nil {
		return err
	}
	if len(result.Problems) > 0 {
		// go caches a success, and would not show an error in the JSON again.
		return errors.New((&output.Printer{Base: j.Dir}).Problem(result.Problems[0]))
	}
	switch {
	case j.VetxOnly:
		// A later "go vet" of this package would show nothing.
		j.uncacheable = j.uncacheable || len(result.Findings) > 0 && confusesRuns()
	case j.Fix && !j.JSON:
		err = j.fix(&result.Report)
	default:
		err = j.print(&result.Report)
	}
	if err != nil {
		return err
	}
	return j.writeFacts(result)
}

func (j *job) print(report *finding.Report) error {
	text, err := output.JSON(report)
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
	return readExportData(j.PackageFile[path], fset, imported, path)
}
